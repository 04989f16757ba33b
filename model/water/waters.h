#pragma once

#include "model/io/json_file.h"
#include "model/water/flow_paint.h"

namespace imprint {

/// A lake within an outline, or a river along a spline. Its depth comes from the terrain.
struct Water {
    enum class Kind { Lake, River };

    Kind kind = Kind::Lake;
    std::string name;
    std::vector<dvec2> points; // the spline passes through them, and closes for a lake
    double level = 0;
    double width = 6;
    double depth = 0.5;
    double speed = 1;

    bool operator==(const Water&) const = default;
};

const ParamTable<Water>& waterShapeParams();
bool usesParam(Water::Kind kind, std::string_view key);

/// Where a project's water is, and how it flows.
struct Waters {
    enum class Edges { Open, Walls };

    std::optional<double> level;
    Edges edges = Edges::Open;
    double currentX = 0;
    double currentZ = 0;
    std::vector<Water> list;
    FlowPaint flow;

    bool empty() const { return !level && list.empty(); }
    bool flows() const;
    /// Without its flow and edges, which move no shore.
    Waters still() const { return {.level = level, .list = list}; }

    bool operator==(const Waters&) const = default;
};

const ParamTable<Waters>& watersParams();

/// The list alone, as {"waters": [...]} holds it.
Json watersToJson(const std::vector<Water>& list);
std::vector<Water> watersFromJson(const Json& object);

/// Refuses too many waters, and one with too few or too many points.
void checkWaters(const std::vector<Water>& list);

} // namespace imprint

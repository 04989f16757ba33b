#pragma once

#include "model/io/json_file.h"

namespace imprint {

/// A road or trail of one layer, along a spline. It lies over all rules, and under paint.
struct LayerPath {
    std::vector<dvec2> points;
    double width = 4;
    double blend = 1.5;

    /// The spline, in straight pieces.
    std::vector<dvec2> line() const;

    bool operator==(const LayerPath&) const = default;
};

const ParamTable<LayerPath>& pathParams();

/// A layer's paths, with their lines worked out once.
class LayerPaths {
public:
    LayerPaths() = default;
    explicit LayerPaths(std::vector<LayerPath> list);

    const std::vector<LayerPath>& list() const;

    /// Whether any may reach the rectangle.
    bool reach(dvec2 low, dvec2 high) const;
    /// From 0 to 1 at each of `points`, which lie in the rectangle.
    std::vector<float> cover(std::span<const dvec2> points, dvec2 low, dvec2 high) const;

    bool operator==(const LayerPaths& other) const
    {
        return m_drawn == other.m_drawn || list() == other.list();
    }

private:
    struct Piece {
        dvec2 from;
        dvec2 to;
        float inner; // m from the line, to which it covers all
        float outer;

        bool reaches(dvec2 low, dvec2 high) const;
    };
    struct Drawn {
        std::vector<LayerPath> list;
        std::vector<Piece> pieces;
    };

    std::shared_ptr<const Drawn> m_drawn;
};

Json pathsToJson(const LayerPaths& paths);
/// From the member "paths".
LayerPaths pathsFromJson(const Json& layer);

} // namespace imprint

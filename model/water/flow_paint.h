#pragma once

#include "model/core/path_stepper.h"
#include "model/core/raster.h"
#include "model/core/tiled_grid.h"
#include "model/params/param.h"

namespace imprint {

constexpr double fastestFlow = 20; // m/s

/// Flow that was painted, solved or imported. It lies over the rivers' own, which it never destroys.
struct FlowPaint {
    /// Velocity east and south in mm/s, already multiplied by the cover; the cover in thousandths; and 0.
    using Texel = glm::i16vec4;

    GridFrame frame;
    TiledGrid<Texel> texels;

    /// An empty one for a terrain.
    static FlowPaint over(const GridFrame& terrain);

    /// `under` with the paint over it, in m/s.
    vec2 at(dvec2 world, vec2 under) const;

    /// Lays `paint(x, y)` over a region: a velocity in m/s, and how much it covers, from 0 to 1. A negative
    /// cover erases.
    void lay(Region region, const std::function<vec3(int, int)>& paint);

    bool operator==(const FlowPaint&) const = default;
};

struct FlowBrush {
    double radius = 3;
    double speed = 1;
    double strength = 0.4;
};

const ParamTable<FlowBrush>& flowBrushParams();

/// Paints flow along a path, in the direction in which it is drawn, or erases it.
class FlowStroke {
public:
    FlowStroke(const FlowBrush& brush, bool erases)
        : m_brush(brush), m_erases(erases), m_stepper(brush.radius / 4)
    {
    }

    void extend(dvec2 point, FlowPaint& paint);

private:
    FlowBrush m_brush;
    bool m_erases;
    PathStepper m_stepper;
};

} // namespace imprint

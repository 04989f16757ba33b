#pragma once

#include "model/brush/shape_design.h"

#include <functional>

namespace imprint {

/// A shape's reach in m, at a point `at` m to the right of and ahead of its centre.
using ReachField = std::function<float(vec2 at)>;

/// A ShapeDesign, measured and ready to be drawn.
struct Shape {
    dvec2 size{0};      // m
    double deepest = 0; // m; no reach is greater
    /// Its field for texels of this size in m, which sets how soft edges must be to look clean.
    std::function<ReachField(dvec2 texel)> field;
    double wheelRadius = 0; // m; 0 for a stamp
    std::vector<std::string> notes;
};

/// Throws an Error that names the cause if the design gives nothing.
Shape makeShape(const ShapeDesign& design);

/// The field of a raster that covers `size`. Between its texels it interpolates.
ReachField rasterField(Raster<float> raster, dvec2 size, bool repeats);

/// The number of texels that cover `size`.
inline ivec2 texelsOver(dvec2 size, dvec2 texel)
{
    constexpr double most = 8192; // a stacked shape may be far larger than its brush
    return glm::clamp(glm::round(size / texel), 1.0, most);
}

} // namespace imprint

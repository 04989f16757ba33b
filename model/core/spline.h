#pragma once

#include "model/core/math.h"

#include <span>
#include <vector>

namespace imprint {

/// A smooth curve through `points`, as straight pieces about `spacing` long. It has no loops or cusps between
/// them, being a centripetal Catmull-Rom spline. A closed one ends where it began.
std::vector<dvec2> splineThrough(std::span<const dvec2> points, bool closed, double spacing);

/// The fewest of `points` that stay within `tolerance` of them all (Douglas and Peucker).
std::vector<dvec2> simplified(std::span<const dvec2> points, double tolerance);

/// Where on the line from `from` to `to`, from 0 to 1, `point` is nearest.
inline double nearestOnLine(dvec2 point, dvec2 from, dvec2 to)
{
    return std::clamp(glm::dot(point - from, to - from) / (glm::dot(to - from, to - from) + 1e-30), 0.0, 1.0);
}

} // namespace imprint

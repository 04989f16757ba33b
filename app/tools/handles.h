#pragma once

#include "app/document/document.h"
#include "app/tools/tool.h"

namespace imprint {

/// How near the pointer must be to take a spline's point, in m.
inline double handleReach(const Document& document)
{
    return document.viewpoint().distance / 50;
}

/// The one of `points` that is within reach of `position`.
std::optional<std::size_t> handleAt(std::span<const dvec2> points, dvec2 position, double reach);

/// Puts a point at `position` if that is within reach of `line`, the spline through `points`, and returns its
/// index.
std::optional<std::size_t> insertHandle(std::vector<dvec2>& points, std::span<const dvec2> line,
                                        dvec2 position, double reach);

/// A diamond on each point; the one under the pointer is larger.
void drawHandles(Overlay& overlay, const Document& document, std::span<const dvec2> points, dvec2 pointer,
                 glm::vec4 color);

} // namespace imprint

#include "model/core/spline.h"

#include <glm/gtx/spline.hpp>

namespace imprint {

std::vector<dvec2> splineThrough(std::span<const dvec2> points, bool closed, double spacing)
{
    constexpr double mostPieces = 2048; // between two points
    const auto count = static_cast<int>(points.size());
    const auto at = [&](int index) {
        if (closed || (index >= 0 && index < count)) {
            return points[(index + count) % count];
        }
        return index < 0 ? 2.0 * points[0] - points[1] : 2.0 * points[count - 1] - points[count - 2];
    };
    const auto pace = [&](int index) { return std::sqrt(glm::distance(at(index), at(index + 1))) + 1e-9; };
    const auto tangent = [&](int index) {
        const double before = pace(index - 1);
        const double after = pace(index);
        return ((at(index) - at(index - 1)) * after / before + (at(index + 1) - at(index)) * before / after) /
               (before + after);
    };
    std::vector<dvec2> curve{points.front()};
    for (int index = 0; index < (closed ? count : count - 1); ++index) {
        const int pieces = static_cast<int>(
            std::clamp(std::ceil(glm::distance(at(index), at(index + 1)) / spacing), 1.0, mostPieces));
        for (int piece = 1; piece <= pieces; ++piece) {
            curve.push_back(glm::hermite(at(index), tangent(index) * pace(index), at(index + 1),
                                         tangent(index + 1) * pace(index), 1.0 * piece / pieces));
        }
    }
    return curve;
}

std::vector<dvec2> simplified(std::span<const dvec2> points, double tolerance)
{
    std::vector<dvec2> kept{points.front()};
    std::size_t from = 0;
    for (std::vector ends{points.size() - 1}; !ends.empty() && from < ends.back();) {
        const dvec2 to = points[ends.back()];
        const auto away = [&](dvec2 point) {
            return glm::distance(point, glm::mix(points[from], to, nearestOnLine(point, points[from], to)));
        };
        const std::span between = points.subspan(from, ends.back() - from);
        if (const auto farthest = std::ranges::max_element(between, {}, away); away(*farthest) > tolerance) {
            ends.push_back(from + (farthest - between.begin()));
        } else {
            kept.push_back(to);
            from = ends.back();
            ends.pop_back();
        }
    }
    return kept;
}

} // namespace imprint

#include "renderer/scene/overlay.h"

namespace imprint {

Polyline drapedPath(const HeightField& field, std::span<const dvec2> points, glm::vec4 color)
{
    Polyline line{.color = color};
    for (std::size_t i = 1; i < points.size(); ++i) {
        const double cells = glm::distance(field.frame.toGrid(points[i - 1]), field.frame.toGrid(points[i]));
        const int pieces = static_cast<int>(std::clamp(cells, 1.0, 32.0));
        for (int piece = i == 1 ? 0 : 1; piece <= pieces; ++piece) {
            line.points.push_back(field.pointAt(glm::mix(points[i - 1], points[i], 1.0 * piece / pieces)));
        }
    }
    return line;
}

Polyline drapedEllipse(const HeightField& field, dvec2 center, dvec2 radii, dvec2 heading, glm::vec4 color)
{
    constexpr int segments = 128;
    Polyline line{.color = color};
    for (int i = 0; i <= segments; ++i) {
        const double angle = 2 * std::numbers::pi * i / segments;
        line.points.push_back(field.pointAt(center + rightOf(heading) * radii.x * std::cos(angle) +
                                            heading * radii.y * std::sin(angle)));
    }
    return line;
}

Polyline arrow(const dvec3& from, const dvec3& shaft, glm::vec4 color)
{
    const bool isSteep = std::abs(shaft.y) > 0.7 * glm::length(shaft);
    const dvec3 barb = 0.13 * glm::cross(shaft, isSteep ? dvec3(0.6, 0, 0.8) : dvec3(0, 1, 0));
    const dvec3 tip = from + shaft;
    return {{from, tip, tip - 0.25 * shaft + barb, tip, tip - 0.25 * shaft - barb}, color};
}

Overlay brushRings(const HeightField& field, dvec2 centre, double radius, double hardness, vec3 color)
{
    const auto ring = [&](double size, float opacity) {
        return drapedEllipse(field, centre, dvec2(size), {0, -1}, {color, opacity});
    };
    return {ring(radius, 1), ring(radius * hardness, 0.45F)};
}

} // namespace imprint

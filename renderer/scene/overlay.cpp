#include "renderer/scene/overlay.h"

namespace imprint {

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

} // namespace imprint

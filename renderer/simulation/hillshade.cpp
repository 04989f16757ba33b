#include "renderer/simulation/hillshade.h"

namespace imprint {

Raster<Rgba8> hillshade(const Raster<float>& heights, double cell)
{
    const vec3 toLight(compassDirection(315, 45));
    const float deepest = std::max(-std::ranges::min(heights.values()), 1e-3F);
    return Raster<Rgba8>::generate(heights.size(), [&](int x, int y) {
        const vec3 normal =
            glm::normalize(vec3(heights.clamped(x - 1, y) - heights.clamped(x + 1, y), 2 * cell,
                                heights.clamped(x, y - 1) - heights.clamped(x, y + 1)));
        const vec3 tint =
            glm::mix(vec3(1), vec3(0.6F, 0.72F, 0.9F), std::max(-heights(x, y) / deepest, 0.0F));
        const vec3 color = tint * (0.5F + 0.5F * glm::dot(normal, toLight));
        return Rgba8(toByte(color.r), toByte(color.g), toByte(color.b), 255);
    });
}

} // namespace imprint

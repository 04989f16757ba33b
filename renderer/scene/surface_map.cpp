#include "renderer/scene/surface_map.h"

namespace imprint {
namespace {

/// Sweeps across the terrain away from the sun, a line at a time, carrying the height of the shadow's top.
Raster<std::uint8_t> sunlight(const HeightField& field, const dvec3& toSun)
{
    const ivec2 size = field.frame.size;
    const dvec2 towardSun = planar(toSun) / field.frame.cell(); // samples for each metre along the ray
    const int along = std::abs(towardSun.x) > std::abs(towardSun.y) ? 0 : 1;
    const int across = 1 - along;
    const double metresPerLine = 1 / std::max(std::abs(towardSun[along]), 1e-9);
    const auto drop = static_cast<float>(toSun.y * metresPerLine);
    const auto drift = static_cast<float>(std::clamp(towardSun[across] * metresPerLine, -1.0, 1.0));
    const auto penumbra = static_cast<float>(field.frame.cell()[along]);

    Raster<std::uint8_t> light(size);
    constexpr float noShadow = -1e9F;
    std::vector<float> top(size[across], noShadow);
    std::vector<float> next(top.size());
    for (int line = 0; line < size[along]; ++line) {
        ivec2 at;
        at[along] = towardSun[along] > 0 ? size[along] - 1 - line : line;
        for (int i = 0; i < size[across]; ++i) {
            at[across] = i;
            const float beside = top[std::clamp(i + (drift > 0 ? 1 : -1), 0, size[across] - 1)];
            const float shadow = top[i] + (beside - top[i]) * std::abs(drift) - drop;
            const float height = field.heights(at.x, at.y);
            light(at.x, at.y) = toByte(smoothstep(-2 * penumbra, 0.0F, height - shadow));
            next[i] = field.solid.empty() || field.solid(at.x, at.y) != 0 ? std::max(height, shadow) : shadow;
        }
        std::swap(top, next);
    }
    return light;
}

} // namespace

Raster<Rgba8> surfaceMap(const HeightField& field, const dvec3& toSun)
{
    const Raster<std::uint8_t> light = sunlight(field, toSun);
    return Raster<Rgba8>::generate(field.frame.size, [&](int x, int y) {
        const vec2 gradient = field.gradient(x, y);
        const vec2 tilt = 128.0F - 127.0F * gradient / std::sqrt(1 + glm::dot(gradient, gradient));
        return Rgba8(roundPositive(tilt.x), roundPositive(tilt.y), light(x, y),
                     field.solid.empty() ? 255 : field.solid(x, y));
    });
}

} // namespace imprint

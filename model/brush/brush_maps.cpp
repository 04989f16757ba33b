#include "model/brush/brush_maps.h"

#include "model/core/filters.h"

namespace imprint {
namespace {

/// How fast the reach grows toward the right and the top, after a blur of `softening` m.
Raster<vec2> slopesOf(const Brush& brush, double softening)
{
    const bool rolls = brush.kind == BrushKind::Roll;
    const Raster<float> reach =
        blurred(brush.reach, softening / brush.texel(), rolls ? Rows::Wrap : Rows::Clamp);
    const vec2 perRun = 0.5 / brush.texel();
    const int rows = reach.height();
    return Raster<vec2>::generate(reach.size(), [&](int x, int y) {
        const auto rowAt = [&](int row) { return reach.clamped(x, rolls ? (row + rows) % rows : row); };
        return vec2(reach.clamped(x + 1, y) - reach.clamped(x - 1, y), rowAt(y - 1) - rowAt(y + 1)) * perRun;
    });
}

template <class Level>
Raster<Level> heightMap(const Brush& brush)
{
    const float scale = std::numeric_limits<Level>::max() / brush.deepest();
    return Raster<Level>::generate(brush.reach.size(),
                                   [&](int x, int y) { return roundPositive(brush.reach(x, y) * scale); });
}

} // namespace

Raster<std::uint8_t> heightMap8(const Brush& brush)
{
    return heightMap<std::uint8_t>(brush);
}

Raster<std::uint16_t> heightMap16(const Brush& brush)
{
    return heightMap<std::uint16_t>(brush);
}

Raster<std::uint8_t> maskMap(const Brush& brush)
{
    // A texel on the outline has the reach of its inner neighbours, times its cover.
    return Raster<std::uint8_t>::generate(brush.reach.size(), [&](int x, int y) {
        const auto at = [&](int u, int v) { return brush.reach.clamped(x + u, y + v); };
        const auto [least, most] = std::minmax({at(0, 0), at(1, 0), at(-1, 0), at(0, 1), at(0, -1)});
        return least > 0 ? 255 : toByte(at(0, 0) / std::max(most, 1e-20F));
    });
}

Raster<Rgb8> normalMap(const Brush& brush, Green green)
{
    constexpr double softening = 0.0006; // m; no ground holds a sharper edge
    const Raster<vec2> slopes = slopesOf(brush, softening);
    return Raster<Rgb8>::generate(slopes.size(), [&](int x, int y) {
        const vec3 normal =
            glm::normalize(vec3(slopes(x, y) * vec2(1, green == Green::Up ? 1 : -1), 1)) / 2.0F + 0.5F;
        return Rgb8(toByte(normal.x), toByte(normal.y), toByte(normal.z));
    });
}

Raster<std::uint8_t> rimMap(const Brush& brush)
{
    const double softening = std::max(0.015 * std::min(brush.size.x, brush.size.y), brush.texel().x);
    const auto steepest = static_cast<float>(0.25 * brush.deepest() / softening); // of a sheer wall, nearly
    const Raster<vec2> slopes = slopesOf(brush, softening);
    return Raster<std::uint8_t>::generate(
        slopes.size(), [&](int x, int y) { return toByte(glm::length(slopes(x, y)) / steepest); });
}

Brush atTexelSize(const Brush& brush, double texel)
{
    const bool rolls = brush.kind == BrushKind::Roll;
    ivec2 texels(glm::min(glm::ceil(brush.size / texel) + 2.0, dvec2(brush.reach.size())));
    Brush coarse = brush;
    coarse.size = glm::max(dvec2(texels) * texel, brush.size);
    if (rolls) {
        texels.y = std::max(static_cast<int>(std::lround(brush.size.y / texel)), 1);
        coarse.size.y = brush.size.y;
    }
    // A frame of zeros, since a filter continues the border outward.
    const ivec2 frame(1, rolls ? 0 : 1);
    const auto framed = Raster<float>::generate(brush.reach.size() + 2 * frame, [&](int x, int y) {
        const ivec2 at = ivec2(x, y) - frame;
        return glm::clamp(at, ivec2(0), brush.reach.size() - 1) == at ? brush.reach(at.x, at.y) : 0;
    });
    const dvec2 middle = dvec2(framed.size()) / 2.0;
    const dvec2 half = coarse.size / brush.texel() / 2.0;
    coarse.reach = resampled(framed, middle - half, middle + half, texels);
    return coarse;
}

Raster<Rgba8> reliefPicture(const Brush& brush)
{
    const Raster<vec2> slopes = slopesOf(brush, 0);
    const Raster<std::uint8_t> mask = maskMap(brush);
    const float deepest = brush.deepest();
    const vec3 toLight = glm::normalize(vec3(-0.55F, 0.65F, 0.8F));
    return Raster<Rgba8>::generate(slopes.size(), [&](int x, int y) {
        const float depth = brush.reach(x, y) / deepest;
        const float lit = 0.62F + 0.42F * glm::dot(glm::normalize(vec3(0.6F * slopes(x, y), 1)), toLight);
        const vec3 color =
            glm::mix(vec3(0.2F, 0.25F, 0.33F), vec3(0.9F, 0.94F, 1), depth * depth * depth) * lit;
        return Rgba8(toByte(color.r), toByte(color.g), toByte(color.b),
                     mask(x, y) * smoothstep(0.0F, 0.1F, depth));
    });
}

} // namespace imprint

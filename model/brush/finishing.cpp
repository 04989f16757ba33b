#include "model/brush/finishing.h"

#include "model/core/filters.h"
#include "model/core/noise.h"

namespace imprint {
namespace {

/// Noise in about [-1, 1] over a brush, with `features` along its narrower side. It tiles.
Raster<float> noiseOver(const Brush& brush, double features, int octaves, std::uint32_t seed)
{
    constexpr int side = 64;
    const ivec2 cells = glm::clamp(
        ivec2(glm::round(features * brush.size / std::min(brush.size.x, brush.size.y))), 2, side / 4);
    const int finest = std::min(std::max(cells.x, cells.y) << (octaves - 1), side / 2);
    return resampled(tilingNoise(side, cells, finest, 0.55F, seed), brush.reach.size(), Rows::Wrap);
}

void wear(Brush& brush, float amount, std::uint32_t seed)
{
    const float deepest = brush.deepest();
    const float most = amount * 0.3F * deepest;
    const Raster<float> patches = noiseOver(brush, 2, 4, seed);
    brush.reach = Raster<float>::generate(patches.size(), [&](int x, int y) {
        // The two ends of a sole land and push off, and so wear first.
        const float along = 2 * static_cast<float>(y) / static_cast<float>(patches.height()) - 1;
        const float atEnds = brush.kind == BrushKind::Stamp ? along * along * along * along : 0;
        return std::min(brush.reach(x, y),
                        deepest -
                            most * std::clamp(0.4F + 0.45F * patches(x, y) + 0.5F * atEnds, 0.0F, 1.0F));
    });
}

/// Bends it a little, most in the middle so that it keeps its size, and presses it unevenly.
void vary(Brush& brush, std::uint32_t seed)
{
    const Raster<float> bend = noiseOver(brush, 1.5, 1, seed);
    const Raster<float> load = noiseOver(brush, 1.5, 3, seed + 50);
    const auto width = static_cast<float>(bend.width());
    const auto sway = static_cast<float>(0.05 * std::min(brush.size.x, brush.size.y) / brush.texel().x);
    brush.reach = Raster<float>::generate(bend.size(), [&](int x, int y) {
        const float across = (static_cast<float>(x) + 0.5F) / width;
        const float shift = sway * bend(x, y) * 4 * across * (1 - across);
        return interpolate(brush.reach, {static_cast<float>(x) + shift, y}) *
               std::min(0.94F + 0.06F * load(x, y), 1.0F);
    });
}

} // namespace

void finish(Brush& brush, const BrushDesign& design)
{
    const std::uint32_t seed = 200U * design.variant;
    if (design.wear > 0) {
        wear(brush, static_cast<float>(design.wear), seed + 100);
    }
    if (design.variant > 0) {
        vary(brush, seed);
    }
}

} // namespace imprint

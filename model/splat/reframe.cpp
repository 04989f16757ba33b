#include "model/splat/reframe.h"

#include "model/core/raster.h"

namespace imprint {
namespace {

/// Whether `point` is inside `frame`, or less than `margin` beyond it.
bool isNear(const GridFrame& frame, dvec2 point, dvec2 margin)
{
    return GridFrame{frame.min - margin, frame.max + margin}.contains(point);
}

bool hasTilesUnder(const PaintGrid& paint, const GridFrame& from, const GridFrame& to, Region region)
{
    const ivec2 first = from.nearestSample(to.toWorld(region.origin) - from.cell()) / tileSide;
    const ivec2 last = from.nearestSample(to.toWorld(region.origin + region.size) + from.cell()) / tileSide;
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            if (paint.tile({x, y})) {
                return true;
            }
        }
    }
    return false;
}

std::vector<PaintGrid::TilePtr> resampleTile(const Splat& splat, const GridFrame& frame, Region region)
{
    const GridFrame& from = splat.frame;
    std::vector<PaintGrid::TilePtr> tiles(splat.layers.size());
    std::vector<float> sum(tileArea);
    for (std::size_t layer = 0; layer < tiles.size(); ++layer) {
        const PaintGrid& paint = splat.layers[layer].paint;
        if (!hasTilesUnder(paint, from, frame, region)) {
            continue;
        }
        const auto paintAt = [&](int x, int y) { return static_cast<float>(paint(x, y)); };
        const auto rounded = [](float value) { return std::min(roundPositive(value), fullPaint); };
        PaintGrid::Tile tile{};
        for (int i = 0; i < tileSide * region.size.y; ++i) {
            const dvec2 world = frame.toWorld(region.origin + ivec2(i % tileSide, i / tileSide));
            if (i % tileSide < region.size.x && isNear(from, world, from.cell() / 2.0)) {
                // Rounding the running sum keeps the layers within full paint.
                const int before = rounded(sum[i]);
                sum[i] += bilinear(glm::clamp(from.toGrid(world), dvec2(0), dvec2(from.size - 1)), paintAt);
                tile[i] = static_cast<std::uint16_t>(rounded(sum[i]) - before);
            }
        }
        tiles[layer] = PaintGrid::share(tile);
    }
    return tiles;
}

} // namespace

Splat reframe(const Splat& splat, const GridFrame& frame)
{
    if (frame == splat.frame) {
        return splat;
    }
    const std::vector<ivec2> tiles = allTiles(frame.size);
    std::vector<std::vector<PaintGrid::TilePtr>> resampled(tiles.size());
    parallelFor(static_cast<int>(tiles.size()),
                [&](int i) { resampled[i] = resampleTile(splat, frame, tileRegion(tiles[i], frame.size)); });
    Splat result{frame, splat.layers};
    for (std::size_t layer = 0; layer < result.layers.size(); ++layer) {
        result.layers[layer].paint = {};
        for (std::size_t i = 0; i < tiles.size(); ++i) {
            result.layers[layer].paint.setTile(tiles[i], resampled[i][layer]);
        }
    }
    return result;
}

bool hasPaintOutside(const Splat& splat, const GridFrame& frame)
{
    for (const Layer& layer : splat.layers) {
        for (const ivec2 at : layer.paint.storedTiles()) {
            const PaintGrid::Tile& tile = *layer.paint.tile(at);
            for (int i = 0; i < tileArea; ++i) {
                const ivec2 texel = at * tileSide + ivec2(i % tileSide, i / tileSide);
                if (tile[i] != 0 && !isNear(frame, splat.frame.toWorld(texel), splat.frame.cell())) {
                    return true;
                }
            }
        }
    }
    return false;
}

} // namespace imprint

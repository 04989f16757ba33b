#include "model/splat/reframe.h"

#include "model/core/raster.h"
#include "model/splat/paint_goal.h"

namespace imprint {
namespace {

/// Whether `point` is inside `frame`, or less than `margin` beyond it.
bool isNear(const GridFrame& frame, dvec2 point, dvec2 margin)
{
    return GridFrame{frame.min - margin, frame.max + margin}.contains(point);
}

std::vector<PaintGrid::TilePtr> resampleTile(const Splat& splat, const GridFrame& frame, Region region)
{
    const GridFrame& from = splat.frame;
    const ivec2 first = from.nearestSample(frame.toWorld(region.origin) - from.cell());
    const ivec2 last = from.nearestSample(frame.toWorld(region.origin + region.size) + from.cell());
    std::vector<Plane> shares(splat.layers.size());
    for (std::size_t layer = 0; layer < shares.size(); ++layer) {
        const PaintGrid& paint = splat.layers[layer].paint;
        if (!paint.hasTilesBetween(first, last)) {
            continue;
        }
        const auto shareAt = [&](int x, int y) { return static_cast<float>(paint(x, y)) / fullPaint; };
        shares[layer].resize(tileArea);
        for (int i = 0; i < tileSide * region.size.y; ++i) {
            const dvec2 world = frame.toWorld(region.origin + ivec2(i % tileSide, i / tileSide));
            if (i % tileSide < region.size.x && isNear(from, world, from.cell() / 2.0)) {
                shares[layer][i] =
                    bilinear(glm::clamp(from.toGrid(world), dvec2(0), dvec2(from.size - 1)), shareAt);
            }
        }
    }
    return paintOfShares(shares);
}

} // namespace

Splat reframe(const Splat& splat, const GridFrame& frame)
{
    if (frame == splat.frame) {
        return splat;
    }
    Splat result{frame, splat.layers};
    for (Layer& layer : result.layers) {
        layer.paint = {};
    }
    result.repaint(allTiles(frame.size),
                   [&](ivec2 tile) { return resampleTile(splat, frame, tileRegion(tile, frame.size)); });
    return result;
}

} // namespace imprint

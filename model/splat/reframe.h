#pragma once

#include "model/splat/layer.h"

namespace imprint {

/// The same layers on another grid, with the paint where it was in the world.
Splat reframe(const Splat& splat, const GridFrame& frame);

/// Whether `grid`, which lies on `own`, holds something beyond `frame`.
template <class T>
bool liesOutside(const TiledGrid<T>& grid, const GridFrame& own, const GridFrame& frame)
{
    const GridFrame near{frame.min - own.cell(), frame.max + own.cell()};
    for (const ivec2 at : grid.storedTiles()) {
        const auto& tile = *grid.tile(at);
        for (int i = 0; i < tileArea; ++i) {
            const ivec2 sample = glm::min(at * tileSide + ivec2(i % tileSide, i / tileSide), own.size - 1);
            if (tile[i] != 0 && !near.contains(own.toWorld(sample))) {
                return true;
            }
        }
    }
    return false;
}

} // namespace imprint

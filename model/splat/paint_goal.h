#pragma once

#include "model/splat/paint_brush.h"
#include "model/splat/sites.h"

namespace imprint {

/// What a stroke would make of one tile, given enough dabs.
struct PaintGoal {
    std::vector<PaintGrid::TilePtr> paint; // by layer
    Plane allowed; // how far the masks let it go at each texel of the tile; empty for all the way
};

/// With no `layer`, a brush in Paint mode erases. `land` needs a terrain only for masks, locks and the other
/// modes.
PaintGoal paintGoal(const Land& land, const Splat& splat, std::optional<std::size_t> layer,
                    const PaintBrush& brush, ivec2 tile);

/// The tile's paint, by layer, with the share `kept` of what it has and the rest from the goal.
std::vector<PaintGrid::TilePtr> towardGoal(const Splat& splat, ivec2 tile, const PaintGoal& goal,
                                           std::span<const float, tileArea> kept);

/// Shares from 0 to 1, by layer and then by texel of a tile, as paint. They must not sum to more than 1; an
/// empty plane is all 0.
std::vector<PaintGrid::TilePtr> paintOfShares(const std::vector<Plane>& shares);

} // namespace imprint

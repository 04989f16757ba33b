#pragma once

#include "model/splat/sites.h"

namespace imprint {

/// The layers' final weights: paint over paths over rules, in bytes that sum to exactly 255. The viewport and
/// every export read these.
class TileWeights {
public:
    TileWeights(const Splat& splat, Sites sites);
    /// `region` lies within one tile.
    TileWeights(const Land& land, const Splat& splat, Region region)
        : TileWeights(splat, Sites(land, splat.frame, region))
    {
    }

    /// In the sites' order. Empty when the layer is absent from them all.
    std::span<const std::uint8_t> layer(std::size_t index) const { return m_layers[index]; }

private:
    std::vector<std::vector<std::uint8_t>> m_layers;
};

/// Each layer's share of the texel nearest to a point.
std::vector<double> weightsAt(const Land& land, const Splat& splat, dvec2 world);

/// Weights laid out as an image: from above, or in a mesh's UV space.
struct WeightImage {
    ivec2 size{0};
    std::size_t layers = 0;
    std::function<TileWeights(Region)> tile; // any thread may call it

    /// Calls `visit` for every tile, on all cores.
    void forEachTile(const std::function<void(Region, const TileWeights&)>& visit,
                     const Progress& progress) const;
};

/// `land` and `splat` must outlive it. Any size but the splat's own is sampled from that.
WeightImage topDownWeights(const Land& land, const Splat& splat, std::optional<ivec2> size = {});

/// Calls `take(index, map)` for each four layers, in order. Large maps are made a few at a time.
void forEachSplatmap(const WeightImage& weights, const std::function<void(std::size_t, Raster<Rgba8>)>& take,
                     const Progress& progress = {});

} // namespace imprint

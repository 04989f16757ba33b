#pragma once

#include "model/splat/layer.h"
#include "model/terrain/height_field.h"

namespace imprint {

/// The layers' final weights over part of one tile: paint over rules, in bytes that sum to exactly 255.
/// The viewport and every export read these.
class TileWeights {
public:
    TileWeights(const HeightField& field, const Splat& splat, Region region);

    /// In row order. Empty when the layer is absent from the whole region.
    std::span<const std::uint8_t> layer(std::size_t index) const { return m_layers[index]; }

private:
    std::vector<std::vector<std::uint8_t>> m_layers;
};

/// Each layer's share of the texel nearest to a point.
std::vector<double> weightsAt(const HeightField& field, const Splat& splat, dvec2 world);

/// Four layers to a map, in order.
std::vector<Raster<Rgba8>> splatmaps(const HeightField& field, const Splat& splat,
                                     const Progress& progress = {});

} // namespace imprint

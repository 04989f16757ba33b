#pragma once

#include "model/core/raster.h"

namespace imprint {

/// An image and its halvings, down to one pixel.
using MipChain = std::vector<Raster<Rgba8>>;

MipChain mipChain(Raster<Rgba8> image);

/// Stretches an image's colours to `size`, and makes it opaque.
Raster<Rgba8> resizedColors(Raster<Rgba8> image, ivec2 size);

} // namespace imprint

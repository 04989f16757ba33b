#pragma once

#include "model/core/raster.h"

namespace imprint {

/// An image and its halvings, down to one pixel.
using MipChain = std::vector<Raster<Rgba8>>;

MipChain mipChain(Raster<Rgba8> image);

} // namespace imprint

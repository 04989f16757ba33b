#pragma once

#include "model/core/raster.h"
#include "model/splat/layer.h"

namespace imprint {

struct SurfaceImages {
    Raster<Rgba8> albedo; // sRGB
    Raster<Rgba8> normal; // green points up the image
    Raster<Rgba8> height; // grey
};

/// A built-in texture, which tiles. It is generated on first use and kept.
const SurfaceImages& builtinSurface(Surface surface);

} // namespace imprint

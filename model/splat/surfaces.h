#pragma once

#include "model/core/raster.h"
#include "model/splat/layer.h"

namespace imprint {

struct SurfaceImages {
    Raster<Rgba8> albedo; // sRGB
    Raster<Rgba8> normal; // green points up the image
};

/// A built-in texture, which tiles. It is generated on first use and kept.
const SurfaceImages& builtinSurface(Surface surface);

/// What a layer shows: the artist's images where it has them, and its built-in surface otherwise.
SurfaceImages surfaceImages(const LayerTextures& textures);

/// Reads an image for a layer, and makes sure that it decodes.
EmbeddedFilePtr embedTexture(const Path& path);

} // namespace imprint

#pragma once

#include "model/core/raster.h"
#include "model/splat/layer.h"

namespace imprint {

/// What a layer shows: the artist's images where it has them, and its built-in surface otherwise.
struct LayerImages {
    Raster<Rgba8> albedo; // sRGB, with roughness in alpha
    Raster<Rgba8> normal; // X and Y, with height in blue
};

LayerImages layerImages(const LayerTextures& textures, int side);

/// Of the albedo and tint, from 0 to 1.
vec3 meanColorOf(const Layer& layer);

} // namespace imprint

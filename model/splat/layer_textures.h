#pragma once

#include "model/core/raster.h"
#include "model/splat/layer.h"

namespace imprint {

struct TextureSlot {
    const char* key;
    const char* label;
    const char* help;
    EmbeddedFilePtr LayerTextures::* member;
    std::vector<std::string_view> words; // by which texture libraries name it
};

const std::vector<TextureSlot>& textureSlots();

/// Reads an image for a layer, and makes sure that it decodes. One that is no PNG or JPEG becomes a PNG, and
/// so does a normal map named as DirectX's, with its green turned.
EmbeddedFilePtr embedTexture(const Path& path);

/// The images of a folder, told apart by their names. Of several sets, it takes the one named like `layer`.
LayerTextures texturesIn(const Path& folder, const std::string& layer);

/// What a layer shows: the artist's images where it has them, and its built-in surface otherwise.
struct LayerImages {
    Raster<Rgba8> albedo; // sRGB, with roughness in alpha
    Raster<Rgba8> normal; // X and Y, with height in blue
};

LayerImages layerImages(const LayerTextures& textures, int side);

/// Of the albedo and tint, from 0 to 1.
vec3 meanColorOf(const Layer& layer);

} // namespace imprint

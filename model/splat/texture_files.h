#pragma once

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

} // namespace imprint

#pragma once

#include "model/core/raster.h"
#include "model/io/files.h"

namespace imprint {

struct SetText {
    Raster<std::uint8_t> ink; // 255 within the letters; cropped to them
    double capitalHeight = 0; // in texels
};

/// One line in a TrueType or OpenType font, about `emTexels` tall. A character that the font lacks is an
/// error.
SetText setText(const EmbeddedFile& font, const std::u32string& text, int emTexels);

} // namespace imprint

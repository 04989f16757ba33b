#pragma once

#include "model/brush/shapes/distance_fields.h"

namespace imprint {

/// A letter as lines with no thickness, one unit tall, from x = 0 to `width`.
struct StrokeGlyph {
    std::vector<Capsule> lines;
    float width = 0;
};

/// Small letters give their capitals. Null for a character that the font lacks.
const StrokeGlyph* strokeGlyph(char32_t character);

} // namespace imprint

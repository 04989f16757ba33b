#pragma once

#include "model/brush/brush_design.h"

namespace imprint {

/// Wears the brush, and makes it the design's variant. Its size stays, and a roll stays seamless.
void finish(Brush& brush, const BrushDesign& design);

} // namespace imprint

#pragma once

#include "model/brush/brush_design.h"

namespace imprint {

constexpr ParamRange brushResolutions{8, 8192};

/// `resolution` is the number of texels along the longer side: by default 512, or more for a long strip or a
/// large image. Throws an Error that names the cause if the design gives nothing.
Brush drawBrush(const BrushDesign& design, std::optional<int> resolution = {});

} // namespace imprint

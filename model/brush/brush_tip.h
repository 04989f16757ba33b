#pragma once

#include "model/brush/brush_design.h"
#include "model/splat/paint_tip.h"

namespace imprint {

/// A brush as a tip for splat painting: what would press deepest paints most, and a tread's grooves least.
PaintTipPtr paintTipOf(const BrushDesign& design);

/// Of a built-in brush, or of a brush file relative to `folder`.
PaintTipPtr findPaintTip(const std::string& nameOrFile, const Path& folder);

} // namespace imprint

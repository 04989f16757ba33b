#include "model/brush/brush_tip.h"

#include "model/brush/draw_brush.h"
#include "model/brush/library.h"

namespace imprint {

PaintTipPtr paintTipOf(const BrushDesign& design)
{
    Brush brush = drawBrush(design);
    // A tool's relief lies in its lowest third; a picture or a fading disc uses all of its range.
    const bool isSoft = design.base.kind == BrushTemplate::Image ||
                        (design.base.kind == BrushTemplate::Disc && design.base.disc.falloff > 0);
    const float deepest = brush.deepest();
    for (float& value : brush.reach.values()) {
        value = isSoft ? value / deepest : smoothstep(0.76F, 0.9F, value / deepest);
    }
    return std::make_shared<const PaintTip>(brush.reach, brush.size, brush.kind == BrushKind::Roll);
}

PaintTipPtr findPaintTip(const std::string& nameOrFile, const Path& folder)
{
    return paintTipOf(findBrush(nameOrFile, folder));
}

} // namespace imprint

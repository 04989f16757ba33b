#pragma once

#include "model/brush/brush_design.h"

namespace imprint {

/// A brush as the ground meets it.
struct ToolShape {
    /// The part of the image whose underside is at about one height.
    struct Level {
        double rise = 0;  // m above the lowest point
        double share = 0; // of the image's area
    };

    /// Under the tool, the underside's height above its lowest point; around it, minus the distance to it. In
    /// m.
    Raster<float> profile;
    std::vector<Level> levels;
    dvec2 size{0};
    BrushKind kind = BrushKind::Stamp;
    double wheelRadius = 0;
    Side side = Side::Right;
};
using ToolShapePtr = std::shared_ptr<const ToolShape>;

ToolShapePtr toolShape(const Brush& brush);

/// Equal designs give the same object, so that it is generated and uploaded once.
ToolShapePtr sharedTool(const BrushDesign& design);

/// A flat rectangle.
ToolShapePtr plateShape(dvec2 size);

} // namespace imprint

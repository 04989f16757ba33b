#pragma once

#include "model/splat/paint_tip.h"
#include "model/splat/rule.h"

namespace imprint {

enum class PaintMode { Paint, Smooth, Sharpen, Replace };

struct PaintBrush {
    double radius = 5;
    double strength = 1;
    double hardness = 0.5;
    double spacing = 0.2;
    double rotation = 0;
    PaintTipPtr tip; // round if null
    PaintMode mode = PaintMode::Paint;
    double jitter = 0;
    double spin = 0;
    bool pressureSizes = false;
    Rule mask;             // its height and slope
    std::string maskLayer; // empty for all; also the one that Replace takes away

    bool operator==(const PaintBrush&) const = default;
};

const ParamTable<PaintBrush>& paintBrushParams();

} // namespace imprint

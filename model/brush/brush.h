#pragma once

#include "model/core/raster.h"

namespace imprint {

enum class BrushKind { Stamp, Roll };

/// A height stamp in real units: the print as seen from above, with travel toward the top row.
/// Footwear is the right foot.
struct Brush {
    Raster<float> reach;               // how far the tool reaches into the ground, in m; 0 outside it
    dvec2 size{0};                     // width and length of the image, in m
    BrushKind kind = BrushKind::Stamp; // a roll repeats along its length
    double wheelRadius = 0;            // m, for a roll
};

} // namespace imprint

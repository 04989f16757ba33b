#pragma once

#include "model/core/raster.h"

#include <numbers>
#include <string>
#include <utility>

namespace imprint {

constexpr double largestBrush = 100; // m a side

enum class BrushKind { Stamp, Roll };

enum class Side { Right, Left };

/// A height stamp in real units: the print as seen from above, with travel toward the top row.
struct Brush {
    Raster<float> reach;               // how far the tool reaches into the ground, in m; 0 outside it
    dvec2 size{0};                     // width and length of the image, in m
    BrushKind kind = BrushKind::Stamp; // a roll repeats along its length
    double wheelRadius = 0;            // m, for a roll
    Side side = Side::Right;           // which foot it is
    bool isMirrored = false;           // from how its design lays it out
    std::vector<std::string> notes;    // what was chosen for the user, in baking it

    dvec2 texel() const { return size / dvec2(reach.size()); }
    float deepest() const { return std::ranges::max(reach.values()); }
    double circumference() const { return 2 * std::numbers::pi * wheelRadius; }
};

/// The same print from the other foot, if `side` asks for that.
Brush onSide(Brush brush, Side side);

} // namespace imprint

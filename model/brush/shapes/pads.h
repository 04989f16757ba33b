#pragma once

#include "model/brush/shapes/distance_fields.h"
#include "model/brush/shapes/generators.h"

namespace imprint {

/// One cushion of a foot: capsules that flow into each other. All in any one unit of length.
struct Pad {
    std::vector<Capsule> capsules;
    float rise = 0;     // above the lowest pad
    float softness = 1; // how far in from its edge it is rounded, as a share of its first radius
    float flow = 0.06F; // how widely its capsules merge
};

/// Scales `pads` to be `length` m long, and centres them.
Shape paddedShape(std::vector<Pad> pads, double length, Bevel bevel);

/// `pad` turned clockwise about `pivot`.
Pad turned(Pad pad, vec2 pivot, double degrees);
/// Across x = 0.
Pad mirrored(Pad pad);

} // namespace imprint

#pragma once

#include "model/scenario/water_cast.h"
#include "renderer/scene/overlay.h"

namespace imprint {

/// For each body: its weight, lift and drag as arrows, and the points at which it feels the surface.
Overlay forcesOf(const WaterCast& cast);

} // namespace imprint

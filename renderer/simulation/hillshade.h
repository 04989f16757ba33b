#pragma once

#include "model/core/raster.h"

namespace imprint {

/// A picture of captured ground, lit from the north-west and bluer where it is lower. `cell` is in m.
Raster<Rgba8> hillshade(const Raster<float>& heights, double cell);

} // namespace imprint

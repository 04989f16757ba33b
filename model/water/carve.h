#pragma once

#include "model/terrain/terrain.h"
#include "model/water/waters.h"

namespace imprint {

/// The terrain with a bed sculpted for `water`: a channel that never runs uphill, or a basin below the lake's
/// level. It only lowers the ground.
TerrainPtr withBedFor(const TerrainPtr& terrain, const Water& water);

} // namespace imprint

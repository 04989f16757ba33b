#pragma once

#include "model/water/water_map.h"

namespace imprint {

/// The water's flow, bent so that it goes round banks and rocks and speeds up between them, as paint.
///
/// It is the nearest flow that keeps its volume: `u = guide - grad(phi)`, with `div(depth * u) = 0`. Water
/// may enter and leave where the guide ends and at open edges. Throws if nothing flows.
FlowPaint solveFlow(const TerrainPtr& terrain, const Waters& waters, const Progress& progress = {});

} // namespace imprint

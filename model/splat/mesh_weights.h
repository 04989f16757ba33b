#pragma once

#include "model/splat/weights.h"

namespace imprint {

/// Why the terrain's source cannot wear a splatmap in its own UVs; empty if it can.
std::string uvProblemOf(const TerrainPtr& terrain);

/// The weights in the UV space of the terrain's mesh, which must have no uvProblemOf(): texel-centred, with V
/// = 1 at the top and islands padded. Rules see the mesh's own height and slope on cliffs and under
/// overhangs. `land` and `splat` must outlive it.
WeightImage meshWeights(const Land& land, const Splat& splat, int side);

} // namespace imprint

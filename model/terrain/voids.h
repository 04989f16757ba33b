#pragma once

#include "model/core/raster.h"

namespace imprint {

/// Samples that are not finite.
std::size_t countVoids(const Raster<float>& heights);

/// Gives each void a smooth blend of the samples around it. At least one sample must be finite.
void fillVoids(Raster<float>& heights);

} // namespace imprint

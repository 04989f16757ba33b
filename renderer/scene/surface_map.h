#pragma once

#include "model/terrain/height_field.h"

namespace imprint {

/// For each height sample: the normal's X and Z about 128, how much sun reaches it, and whether it is solid.
Raster<Rgba8> surfaceMap(const HeightField& field, const dvec3& toSun);

} // namespace imprint

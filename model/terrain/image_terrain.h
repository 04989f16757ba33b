#pragma once

#include "model/io/image_reader.h"
#include "model/terrain/terrain.h"

namespace imprint {

/// A heightmap, centred on the origin with its top row to the north.
Terrain terrainFromImage(ImagePlanes image, ImportOptions options, const Progress& progress);

} // namespace imprint

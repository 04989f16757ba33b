#pragma once

#include "model/project/archive_parts.h"
#include "model/terrain/terrain.h"

namespace imprint {

/// Adds the terrain's arrays to `archive`, and returns the JSON that describes them.
Json writeTerrain(ArchiveWriter& archive, const Terrain& shaped, const Progress& progress);
TerrainPtr readTerrain(const ArchiveReader& archive, const Json& json);

} // namespace imprint

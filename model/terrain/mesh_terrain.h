#pragma once

#include "model/terrain/terrain.h"

namespace imprint {

/// The mesh's top surface, upright, in metres and in its own place.
Terrain terrainFromMesh(const Mesh& mesh, ImportOptions options, const Progress& progress);

} // namespace imprint

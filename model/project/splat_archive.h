#pragma once

#include "model/core/progress.h"
#include "model/project/archive_parts.h"
#include "model/splat/layer.h"

namespace imprint {

/// Adds the layers' paint and textures to `archive`, and returns the JSON that describes them.
Json writeSplat(ArchiveWriter& archive, const Splat& splat, const Progress& progress);
Splat readSplat(const ArchiveReader& archive, const Json& json, const GridFrame& terrainFrame);

} // namespace imprint

#pragma once

#include "model/export/export_job.h"

namespace imprint {

/// The terrain as a binary glTF of at most 513² vertices, wearing its base map.
Bytes terrainGlb(const ExportJob& job);

} // namespace imprint

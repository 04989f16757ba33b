#pragma once

#include "model/export/export_job.h"

namespace imprint {

/// The maps that export.pack asks for.
void writePackedMaps(ExportJob& job);

} // namespace imprint

#pragma once

#include "model/export/export_job.h"

namespace imprint {

/// The simulation's passes as HLSL and GLSL, the project's values for them, and a take to check them by.
void writeKernels(ExportJob& job);

} // namespace imprint

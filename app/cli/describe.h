#pragma once

#include "app/cli/command.h"
#include "model/project/project.h"

namespace imprint {

Report describe(const Project& project);

/// A project, mesh, image, brush or preset.
Report describeFile(const Path& path);

} // namespace imprint

#pragma once

#include "model/project/project.h"

namespace imprint {

constexpr std::string_view projectExtension = ".imprint";

/// Atomic: a failure or a crash leaves the earlier file as it was. The same project gives the same bytes.
void saveProject(const Path& path, const Project& project, const Progress& progress = {});

Project loadProject(const Path& path, const Progress& progress = {});

} // namespace imprint

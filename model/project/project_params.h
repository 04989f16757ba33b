#pragma once

#include "model/project/project.h"

namespace imprint {

/// Every key of a project but its layers'.
const ParamTable<Project>& projectParams();

/// What follows "layer.NAME." in a key: layerParams(), and the texture files.
const ParamTable<Layer>& layerKeys();

/// Splits "KEY=VALUE".
std::pair<std::string, std::string> splitAssignment(const std::string& assignment);

/// Applies each "KEY=VALUE" in turn.
void applyAssignments(Project& project, const std::vector<std::string>& assignments);

} // namespace imprint

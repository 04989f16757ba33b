#pragma once

#include "model/project/preset.h"
#include "model/scenario/scenario.h"

namespace imprint {

/// `project` as a scenario sets it up: with its take, its preset and then `overriding`, its pool and its
/// settings.
Project staged(Project project, const Scenario& scenario, const Preset& overriding = {});

/// Whether anything would meet the two projects' water alike. How it looks does not count.
bool sameWater(const Project& a, const Project& b);

} // namespace imprint

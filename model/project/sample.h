#pragma once

#include "model/project/project.h"

namespace imprint {

/// A snowy valley, 512 m across, with a stream bed that runs down to a pond.
Project sampleProject(std::optional<int> resolution = {}, std::optional<int> splatResolution = {});

} // namespace imprint

#pragma once

#include "model/project/project.h"

namespace imprint {

/// A small scene whose take shows off the part of `preset` that `kind` has.
Project showcaseOf(const Preset& preset, const Preset& kind, const std::string& name);

} // namespace imprint

#pragma once

#include "model/io/archive.h"
#include "model/io/json_file.h"

namespace imprint {

/// The member "size" of a grid, within the limits.
ivec2 gridSizeAt(const Json& object);

} // namespace imprint

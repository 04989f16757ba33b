#pragma once

#include "model/params/param_json.h"

namespace imprint {

/// A JSON Schema of preset files.
Json presetSchema();

} // namespace imprint

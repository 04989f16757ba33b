#pragma once

#include "model/project/project.h"
#include "model/splat/sites.h"

namespace imprint {

/// What the project's rules look at. The shore is found only if one asks for it, or if `needsShore`.
Land landOf(const Project& project, bool needsShore = false);

/// Whether the two differ in their weights by their paint and sculpting at most.
bool sameRules(const Project& a, const Project& b);

} // namespace imprint

#pragma once

#include "model/io/mesh.h"

#include <span>

namespace imprint {

/// Splits a simple polygon, convex or not, into `outline.size() - 2` triangles of its corners' numbers.
void triangulate(std::span<const vec3> outline, std::vector<Triangle>& triangles);

} // namespace imprint

#pragma once

#include <string_view>

namespace imprint {

/// Refuses a PLY file that holds less than its header promises. Assimp would invent the rest, or hang.
void checkPlyIsWhole(std::string_view file);

} // namespace imprint

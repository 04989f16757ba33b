#pragma once

#include <string_view>

namespace imprint {

// Assimp takes these formats for whole when they are cut short: it invents the rest, drops it, or hangs.

void checkPlyIsWhole(std::string_view file);
void checkStlIsWhole(std::string_view file);

} // namespace imprint

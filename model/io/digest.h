#pragma once

#include <string>
#include <string_view>

namespace imprint {

/// In hexadecimal.
std::string sha256(std::string_view bytes);

} // namespace imprint

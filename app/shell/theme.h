#pragma once

namespace imprint {

/// Gives the running application its dark look and its icon.
void applyTheme();

} // namespace imprint

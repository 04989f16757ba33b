#pragma once

#include <QIcon>

namespace imprint {

/// One of resources/icons, by its stem.
QIcon icon(const char* name);

} // namespace imprint

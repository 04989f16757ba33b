#pragma once

#include "model/io/files.h"

#include <QStringList>

namespace imprint {

/// The projects last opened or saved that still exist, newest first.
QStringList recentFiles();

void addRecentFile(const Path& file);

} // namespace imprint

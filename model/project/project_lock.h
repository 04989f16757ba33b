#pragma once

#include "model/io/files.h"

#include <QLockFile>

namespace imprint {

/// While it lives, no other Imprint replaces the project's file. One left by a crash does not count.
class ProjectLock {
public:
    /// Waits for its turn.
    explicit ProjectLock(const Path& project);

private:
    QLockFile m_lock;
};

} // namespace imprint

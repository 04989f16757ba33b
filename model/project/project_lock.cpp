#include "model/project/project_lock.h"

#include "model/core/error.h"

namespace imprint {

ProjectLock::ProjectLock(const Path& project)
    : m_lock(toQString(std::filesystem::weakly_canonical(project)) + ".lock")
{
    constexpr int patience = 60'000; // ms
    m_lock.setStaleLockTime(2 * patience);
    // Where no lock can be made, neither can the project be written, and that error says more.
    if (!m_lock.tryLock(patience) && m_lock.error() == QLockFile::LockFailedError) {
        throw Error("{}: another program is still saving it; try again when it has finished",
                    toText(project));
    }
}

} // namespace imprint

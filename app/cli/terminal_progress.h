#pragma once

#include "model/core/progress.h"

#include <thread>

namespace imprint {

/// While it lives, shows a job's percentage on standard error, if that is a terminal and the job takes a
/// while.
class TerminalProgress {
public:
    explicit TerminalProgress(const Progress& progress);

private:
    std::jthread m_thread;
};

} // namespace imprint

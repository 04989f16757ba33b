#include "app/cli/terminal_progress.h"

#include <fmt/core.h>

#include <condition_variable>
#include <mutex>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace imprint {

TerminalProgress::TerminalProgress(const Progress& progress)
{
    if (isatty(fileno(stderr)) == 0) {
        return;
    }
    m_thread = std::jthread([progress](const std::stop_token& stop) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any sleeper;
        while (!sleeper.wait_for(lock, stop, std::chrono::milliseconds(250),
                                 [&] { return stop.stop_requested(); })) {
            fmt::print(stderr, "\r{:3.0f}%", 100 * progress.fraction());
        }
        fmt::print(stderr, "\r    \r");
    });
}

} // namespace imprint

#pragma once

#include <chrono>

namespace imprint {

class Stopwatch {
public:
    double seconds() const { return std::chrono::duration<double>(Clock::now() - m_start).count(); }

    /// The seconds so far; then starts again.
    double lap()
    {
        const Clock::time_point start = m_start;
        m_start = Clock::now();
        return std::chrono::duration<double>(m_start - start).count();
    }

private:
    using Clock = std::chrono::steady_clock;

    Clock::time_point m_start = Clock::now();
};

} // namespace imprint

#pragma once

#include <cstdint>

namespace imprint {

/// Turns the time that a host reports, in pieces of any size, into whole steps.
class FixedClock {
public:
    static constexpr int stepsPerSecond = 60;

    static double timeOf(std::int64_t step) { return static_cast<double>(step) / stepsPerSecond; }

    /// Returns how many steps have fallen due since the start.
    std::int64_t advance(double seconds)
    {
        constexpr double tolerance = 1e-3; // steps; a sum of frame times may fall just short of a whole one
        m_seconds += seconds;
        return static_cast<std::int64_t>(m_seconds * stepsPerSecond + tolerance);
    }

private:
    double m_seconds = 0;
};

} // namespace imprint

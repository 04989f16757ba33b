#pragma once

#include <cstdint>

namespace imprint {

/// The simulation's steps, and their times in seconds.
struct FixedClock {
    static constexpr int stepsPerSecond = 60;

    static double timeOf(std::int64_t step) { return static_cast<double>(step) / stepsPerSecond; }

    /// How many whole steps have passed by `seconds`.
    static std::int64_t stepAt(double seconds)
    {
        constexpr double tolerance = 1e-3; // steps; a sum of frame times may fall just short of a whole one
        return static_cast<std::int64_t>(seconds * stepsPerSecond + tolerance);
    }
};

} // namespace imprint

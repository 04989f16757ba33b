#pragma once

#include "model/core/progress.h"

#include <functional>

namespace imprint {

/// Calls `work(i)` for each i in [0, count) on all cores. An exception stops the rest and is rethrown.
void parallelFor(int count, const std::function<void(int)>& work, const Progress& progress = {});

/// Calls `work(begin, end)` on all cores, for consecutive runs of `run` items.
void parallelRuns(std::size_t count, std::size_t run,
                  const std::function<void(std::size_t, std::size_t)>& work, const Progress& progress = {});

inline std::size_t runCount(std::size_t count, std::size_t run)
{
    return (count + run - 1) / run;
}

} // namespace imprint

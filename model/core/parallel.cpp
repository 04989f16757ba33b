#include "model/core/parallel.h"

#include <tbb/parallel_for.h>

namespace imprint {

void parallelFor(int count, const std::function<void(int)>& work, const Progress& progress)
{
    std::atomic<int> started = 0;
    tbb::parallel_for(0, count, [&](int index) {
        progress.report(static_cast<double>(started++) / count);
        work(index);
    });
}

void parallelRuns(std::size_t count, std::size_t run,
                  const std::function<void(std::size_t, std::size_t)>& work, const Progress& progress)
{
    parallelFor(
        static_cast<int>(runCount(count, run)),
        [&](std::size_t index) { work(index * run, std::min(count, (index + 1) * run)); }, progress);
}

} // namespace imprint

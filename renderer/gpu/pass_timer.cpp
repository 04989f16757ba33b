#include "renderer/gpu/pass_timer.h"

#include <algorithm>
#include <utility>

namespace imprint {
namespace {

constexpr std::uint32_t mostMarks = 2048;

} // namespace

PassTimer::PassTimer(const Device& device)
    : m_device(device),
      m_pool(device.logical.createQueryPoolUnique(
          {.queryType = vk::QueryType::eTimestamp, .queryCount = mostMarks}))
{
}

void PassTimer::mark(vk::CommandBuffer commands, const char* pass)
{
    const auto index = static_cast<std::uint32_t>(m_marks.size());
    if (index < mostMarks &&
        m_device.physical.getProperties().limits.timestampComputeAndGraphics == VK_TRUE) {
        commands.resetQueryPool(*m_pool, index, 1);
        commands.writeTimestamp(vk::PipelineStageFlagBits::eBottomOfPipe, *m_pool, index);
        m_marks.push_back(pass);
    }
}

std::vector<PassTimer::Time> PassTimer::take()
{
    const std::vector<const char*> marks = std::exchange(m_marks, {});
    if (marks.empty()) {
        return {};
    }
    const std::vector<std::uint64_t> ticks =
        m_device.logical
            .getQueryPoolResults<std::uint64_t>(*m_pool, 0, static_cast<std::uint32_t>(marks.size()),
                                                marks.size() * sizeof(std::uint64_t), sizeof(std::uint64_t),
                                                vk::QueryResultFlagBits::e64 | vk::QueryResultFlagBits::eWait)
            .value;
    const double millisecondsPerTick = 1e-6 * m_device.physical.getProperties().limits.timestampPeriod;

    std::vector<Time> times;
    for (std::size_t index = 1; index < marks.size(); ++index) {
        if (marks[index]) {
            const auto known = std::ranges::find(times, marks[index], &Time::pass);
            Time& time = known == times.end() ? times.emplace_back(Time{marks[index]}) : *known;
            const double taken = static_cast<double>(ticks[index] - ticks[index - 1]) * millisecondsPerTick;
            time.milliseconds += (taken - time.milliseconds) / ++time.runs;
        }
    }
    return times;
}

} // namespace imprint

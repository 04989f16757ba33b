#include "renderer/simulation/checkpoints.h"

namespace imprint {

void Checkpoints::offer(GroundField& ground, WaterSimulation& water, std::size_t droppedContacts)
{
    const bool isNewGround = m_byStep.empty() || m_byStep.rbegin()->first < ground.step();
    if (m_budget == 0 || !isNewGround || ++m_sinceLast < m_interval) {
        return;
    }
    m_sinceLast = 0;
    m_byStep.emplace(ground.step(), Checkpoint{ground.snapshot(), water.snapshot(), droppedContacts});
    while (bytes() > m_budget) {
        m_gpu.finish();
        bool drops = false;
        std::erase_if(m_byStep, [&](const auto&) { return drops = !drops; });
        m_interval = std::min(2 * m_interval, 1 << 20);
    }
}

const Checkpoints::Checkpoint* Checkpoints::before(std::int64_t step) const
{
    const auto after = m_byStep.upper_bound(step);
    return after == m_byStep.begin() ? nullptr : &std::prev(after)->second;
}

void Checkpoints::dropAfter(std::int64_t step)
{
    if (m_byStep.upper_bound(step) != m_byStep.end()) {
        m_gpu.finish();
        m_byStep.erase(m_byStep.upper_bound(step), m_byStep.end());
        m_interval = m_byStep.empty() ? 60 : m_interval;
    }
}

std::size_t Checkpoints::bytes() const
{
    std::size_t total = 0;
    for (const auto& [step, checkpoint] : m_byStep) {
        total += checkpoint.ground.bytes + checkpoint.water.bytes();
    }
    return total;
}

} // namespace imprint

#include "renderer/simulation/simulation.h"

#include "model/core/stopwatch.h"
#include "model/project/staging.h"
#include "model/project/tier_budget.h"

namespace imprint {

Simulation::Simulation(Gpu& gpu, const Project& project, SimulationBudget budget)
    : m_gpu(gpu),
      m_project(asPreviewed(project)),
      m_materials(materialsOf(m_project)),
      m_checkpoints(gpu, budget.checkpointBytes),
      m_ground(gpu, m_materials, budget.pages),
      m_water(gpu, m_project)
{
    m_cast.update(m_project.take);
}

void Simulation::setProject(const Project& project, Change change)
{
    const Project played = asPreviewed(project);
    m_materials = materialsOf(played);
    m_water.setProject(played);
    if (!sameGround(played, m_project) || !sameWater(played, m_project)) {
        m_checkpoints.dropAfter(-1);
        m_matchesReplay = m_ground.step() == 0;
        if (change == Change::Replay || played.terrain != m_project.terrain ||
            played.ground.cell != m_project.ground.cell) {
            goBackTo(0);
        }
        m_ground.setMaterials(m_materials);
    }
    m_project = played;
    if (const std::optional<double> changedFrom = m_cast.update(played.take)) {
        const std::int64_t lastUnchanged = FixedClock::stepAt(*changedFrom);
        m_checkpoints.dropAfter(lastUnchanged);
        if (lastUnchanged < m_ground.step()) {
            goBackTo(lastUnchanged);
        }
    }
}

void Simulation::goBackTo(std::int64_t step)
{
    if (const Checkpoints::Checkpoint* checkpoint = m_checkpoints.before(step)) {
        m_ground.restore(checkpoint->ground);
        m_water.restore(checkpoint->water);
        m_droppedContacts = checkpoint->droppedContacts;
    } else {
        m_ground.reset();
        m_water.reset();
        if (m_checkpoints.bytes() == 0) {
            m_ground.forgetTreads();
        }
        m_droppedContacts = 0;
    }
    m_matchesReplay = true;
}

bool Simulation::runTo(double seconds, double patience)
{
    const std::int64_t target =
        FixedClock::stepAt(m_project.tier.isPreviewed ? m_project.tier.lastUpdate(seconds) : seconds);
    const Checkpoints::Checkpoint* nearest = m_checkpoints.before(target);
    if (target < m_ground.step() ||
        (nearest && nearest->ground.ledger.step > m_ground.step() + FixedClock::stepsPerSecond)) {
        goBackTo(target);
    }
    const Stopwatch stopwatch;
    while (m_ground.step() < target && stopwatch.seconds() < patience) {
        if (step() && std::isfinite(patience) && m_ground.step() < target) {
            m_gpu.finish(); // or the stopwatch would miss the device's share
        }
    }
    m_gpu.submit();
    return m_ground.step() == target;
}

bool Simulation::step()
{
    std::vector<Press> presses;
    for (const Contact& contact : m_cast.contactsDuring(m_ground.step(), m_droppedContacts)) {
        if (Press press = pressOf(contact); press.sinkage > 0) {
            presses.push_back(std::move(press));
        }
    }
    const bool groundHasWork = !presses.empty() || m_ground.isSlumping();
    m_gpu.mark();
    const bool waterHasWork = m_water.advance(m_ground.step(), m_cast);
    m_gpu.mark(waterHasWork ? "Water step" : nullptr);
    m_ground.advance(presses);
    m_gpu.mark(groundHasWork ? "Ground step" : nullptr);

    const bool hasWork = groundHasWork || waterHasWork;
    if (hasWork && m_matchesReplay) {
        m_checkpoints.offer(m_ground, m_water, m_droppedContacts);
    }
    if (m_afterStep) {
        m_afterStep();
    }
    return hasWork;
}

void Simulation::play(double seconds, double framesPerSecond, const Progress& progress)
{
    const double start = time();
    double played = 0;
    for (std::int64_t frame = 1; played < seconds; ++frame) {
        progress.report(played / seconds);
        played = std::min(static_cast<double>(frame) / framesPerSecond, seconds);
        runTo(start + played);
    }
}

} // namespace imprint

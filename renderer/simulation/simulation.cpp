#include "renderer/simulation/simulation.h"

#include "model/physics/sinkage.h"
#include "model/splat/weights.h"

#include <utility>

namespace imprint {

Simulation::Simulation(Gpu& gpu, Project project, std::vector<Actor> actors, int pageBudget)
    : m_gpu(gpu),
      m_project(std::move(project)),
      m_actors(std::move(actors)),
      m_ground(gpu, m_project.ground, pageBudget)
{
}

void Simulation::setProject(Project project)
{
    if (project.terrain != m_project.terrain) {
        m_queued.clear();
        m_ground.clear();
    }
    m_project = std::move(project);
    m_ground.setMaterial(m_project.ground);
}

void Simulation::queue(std::span<const Contact> contacts)
{
    m_queued.insert(m_queued.end(), contacts.begin(), contacts.end());
}

void Simulation::advance(double seconds)
{
    std::vector<Press> presses;
    for (const std::int64_t due = m_clock.advance(seconds); m_ground.step() < due;) {
        presses.clear();
        for (const Actor& actor : m_actors) {
            collectPresses(actor.during(m_ground.step()), presses);
        }
        collectPresses(std::exchange(m_queued, {}), presses);
        m_ground.advanceTo(m_ground.step() + 1);
        m_ground.press(presses);
    }
    m_gpu.submit();
}

void Simulation::play(double seconds, double framesPerSecond, const Progress& progress)
{
    const auto timeAt = [&](std::int64_t frame) {
        return std::min(static_cast<double>(frame) / framesPerSecond, seconds);
    };
    for (std::int64_t frame = 0; timeAt(frame) < seconds; ++frame) {
        progress.report(timeAt(frame) / seconds);
        advance(timeAt(frame + 1) - timeAt(frame));
    }
}

void Simulation::collectPresses(std::span<const Contact> contacts, std::vector<Press>& presses) const
{
    for (const Contact& contact : contacts) {
        const double softness =
            m_project.terrain ? softnessAt(m_project.terrain->field, m_project.splat, contact.position) : 1;
        if (softness > 0) {
            presses.push_back({contact, sinkage(m_project.ground, *contact.tool, contact.mass, softness)});
        }
    }
}

} // namespace imprint

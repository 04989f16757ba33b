#pragma once

#include "renderer/simulation/ground_field.h"
#include "renderer/simulation/water_simulation.h"

namespace imprint {

/// Snapshots of a take's ground and water along the way, so that scrubbing replays a moment rather than
/// everything.
class Checkpoints {
public:
    struct Checkpoint {
        GroundField::Snapshot ground;
        WaterSimulation::Snapshot water;
        std::size_t droppedContacts = 0;
    };

    /// Past `byteBudget`, every other one goes, and they come half as often. At 0 none are kept.
    Checkpoints(Gpu& gpu, std::size_t byteBudget) : m_gpu(gpu), m_budget(byteBudget) {}

    /// Call it after each step that did work. It takes a snapshot when enough of them have passed.
    void offer(GroundField& ground, WaterSimulation& water, std::size_t droppedContacts);

    /// The latest at or before `step`, or null.
    const Checkpoint* before(std::int64_t step) const;

    void dropAfter(std::int64_t step);
    std::size_t bytes() const;

private:
    Gpu& m_gpu;
    std::size_t m_budget;
    std::map<std::int64_t, Checkpoint> m_byStep;
    int m_interval = 60; // working steps
    int m_sinceLast = 0;
};

} // namespace imprint

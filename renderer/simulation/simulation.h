#pragma once

#include "model/project/project.h"
#include "model/scenario/actor.h"
#include "model/scenario/fixed_clock.h"
#include "renderer/simulation/ground_field.h"

namespace imprint {

/// The one loop that steps actors and live input over the ground, for the editor and the command line alike.
class Simulation {
public:
    /// A project with no terrain stands for endless level ground.
    Simulation(Gpu& gpu, Project project, std::vector<Actor> actors = {}, int pageBudget = mostPages);

    /// Its ground and layers act from now on.
    void setProject(Project project);

    /// Live input, for the next step.
    void queue(std::span<const Contact> contacts);
    bool hasQueuedContacts() const { return !m_queued.empty(); }

    /// Runs the steps that fall due. How time is cut into calls does not change the result.
    void advance(double seconds);

    /// Plays `seconds` as a host would that draws `framesPerSecond`.
    void play(double seconds, double framesPerSecond, const Progress& progress = {});

    GroundField& ground() { return m_ground; }

private:
    void collectPresses(std::span<const Contact> contacts, std::vector<Press>& presses) const;

    Gpu& m_gpu;
    Project m_project;
    std::vector<Actor> m_actors;
    std::vector<Contact> m_queued;
    FixedClock m_clock;
    GroundField m_ground;
};

} // namespace imprint

#pragma once

#include "model/physics/floating_body.h"
#include "model/scenario/course.h"
#include "model/scenario/water_events.h"

#include <deque>

namespace imprint {

/// A body of a take: how it reads the water, is towed, and makes waves.
class Floater {
public:
    static constexpr std::size_t probeCount = 5;
    static constexpr std::size_t historySteps = 480;

    /// All that changes from step to step.
    struct State {
        BodyMotion motion;
        BodyForces forces;
        std::array<double, probeCount> ripples{}; // m, at probes(), as of the step before
        std::array<double, probeCount> surface{}; // world Y there, as it felt it
        double ownWaves = 0;                      // m; no ripple of its own making is higher
        std::optional<double> lastSwell;          // m; the waves' mean height under it a step ago
        std::vector<Bump> displaced;              // by each section of its hull
        double swum = 0;                          // m along its path
        int restingSteps = 0;
        std::deque<vec2> history; // heave in m from its waterline, and roll in degrees
    };

    Floater(ActorSpecPtr spec, const WaterMaterial& water);

    const ActorSpec& spec() const { return *m_spec; }
    const FloatingBody& body() const { return m_body; }

    State start(const WaterStage& stage) const;
    /// One step from `time`. `grip` is where someone holds it, in place of its own path.
    void advance(State& state, const WaterStage& stage, double time, const std::optional<dvec2>& grip,
                 WaterEvents& events) const;

    /// Its middle, then ahead, behind, right and left of that.
    std::array<RippleProbe, probeCount> probes(const State& state) const;

private:
    Surroundings surroundings(State& state, const WaterStage& stage, double time) const;
    std::optional<Pull> pull(State& state, const Surroundings& around, double time,
                             const std::optional<dvec2>& grip) const;
    void makeWaves(State& state, const WaterStage& stage, const Surroundings& around,
                   WaterEvents& events) const;

    ActorSpecPtr m_spec;
    FloatingBody m_body;
    Course m_course;
};

} // namespace imprint

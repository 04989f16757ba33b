#pragma once

#include "model/scenario/cast.h"
#include "model/scenario/floater.h"

#include <map>

namespace imprint {

/// A take's doings in the water: it steps the bodies, and gathers the sources of ripples.
class WaterCast {
public:
    /// All that changes from step to step.
    struct State {
        std::vector<std::optional<Floater::State>> bodies;         // by actor; no value before its start
        std::map<std::pair<std::size_t, std::size_t>, Bump> wakes; // of waders and stirs, by actor and member
        std::deque<Splash> splashes;                               // that are still in the air
        std::size_t droppedSources = 0;
    };

    /// Follows an edit, and keeps the state.
    void update(const Take& take, const WaterMaterial& water);

    /// One step. Returns its sources, within the budget.
    std::vector<RippleSource> advance(std::int64_t step, const WaterStage& stage, const Cast& cast);

    /// Where the bodies will want the ripples' height, and the answers, in the same order.
    std::vector<RippleProbe> probes() const;
    void setRipples(std::span<const float> heights);

    /// Calls `visit(actor's index, floater, state)` for each body that has started.
    void
    forEachBody(const std::function<void(std::size_t, const Floater&, const Floater::State&)>& visit) const;

    bool isMoving() const;

    State state;

private:
    std::optional<dvec2> gripOn(const std::string& name, double time) const;
    void addWaders(std::int64_t step, const WaterStage& stage, const Cast& cast, WaterEvents& events,
                   decltype(State::wakes)& wakes) const;

    struct Part {
        ActorSpecPtr spec;
        std::shared_ptr<const Floater> floater;
        std::optional<Course> course; // of a stir or a tow
    };

    std::vector<Part> m_parts; // by actor
    WaterMaterial m_water;
};

} // namespace imprint

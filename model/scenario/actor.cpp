#include "model/scenario/actor.h"

#include "model/scenario/fixed_clock.h"

namespace imprint {

Actor Actor::press(ToolShapePtr tool, dvec2 at, double mass, double start, double hold)
{
    return {{{.tool = std::move(tool), .position = at, .mass = mass}}, start, 1, hold};
}

Actor Actor::onPath(const Gait& gait, std::span<const dvec2> path, double speed, double start)
{
    constexpr double stanceShare = 0.6; // of a gait cycle, which is two steps
    const double interval = gait.spacing / speed;
    Actor actor{{}, start, interval, gait.alternates ? 2 * stanceShare * interval : 0};
    Trail trail(gait);
    for (const dvec2 point : path) {
        std::ranges::move(trail.advanceTo(point), std::back_inserter(actor.contacts));
    }
    std::ranges::move(trail.finish({0, -1}), std::back_inserter(actor.contacts));
    return actor;
}

std::span<const Contact> Actor::during(std::int64_t step) const
{
    // A contact that lifts just as a step begins belongs to the step before, unless it has had no step at
    // all.
    constexpr double instant = 1e-6; // s
    const auto landedBefore = [&](double time) {
        return static_cast<std::size_t>(std::clamp(std::ceil((time - instant - start) / interval), 0.0,
                                                   static_cast<double>(contacts.size())));
    };
    const std::size_t lifted = landedBefore(FixedClock::timeOf(step) - std::max(hold - 2 * instant, 0.0));
    return std::span(contacts).first(landedBefore(FixedClock::timeOf(step + 1))).subspan(lifted);
}

} // namespace imprint

#include "model/scenario/water_cast.h"

#include "model/core/noise.h"
#include "model/scenario/fixed_clock.h"

#include <numbers>

namespace imprint {
namespace {

/// What a wader's legs or wheels push aside, as a bump's sigma in m.
double girthOf(const ActorSpec& spec)
{
    if (spec.hasFeet()) {
        return spec.type == ActorType::Animal ? 0.1 : 0.14;
    }
    return spec.type == ActorType::Vehicle ? 0.45 * spec.stance : 0.5 * spec.tool()->size.x;
}

} // namespace

void WaterCast::update(const Take& take, const WaterMaterial& water)
{
    const bool sameWater = water.density == m_water.density && water.drag == m_water.drag;
    m_water = water;
    m_parts.resize(take.actors.size());
    for (std::size_t index = 0; index < m_parts.size(); ++index) {
        if (const ActorSpecPtr& spec = take.actors[index]; m_parts[index].spec != spec || !sameWater) {
            const bool hasCourse = spec->type == ActorType::Stir || spec->type == ActorType::Tow;
            m_parts[index] = {
                spec, spec->type == ActorType::Body ? std::make_shared<const Floater>(spec, water) : nullptr,
                hasCourse ? std::optional<Course>(spec) : std::nullopt};
        }
    }
}

std::optional<dvec2> WaterCast::gripOn(const std::string& name, double time) const
{
    for (const Part& part : m_parts) {
        if (part.spec->type == ActorType::Tow && part.spec->name == name) {
            if (const std::optional<PathStop> stop = part.course->at(time)) {
                return stop->position;
            }
        }
    }
    return std::nullopt;
}

std::vector<RippleSource> WaterCast::advance(std::int64_t step, const WaterStage& stage, const Cast& cast)
{
    const double time = FixedClock::timeOf(step);
    WaterEvents events;
    decltype(state.wakes) wakes;
    state.bodies.resize(m_parts.size());
    for (std::size_t index = 0; index < m_parts.size(); ++index) {
        const auto& [spec, floater, course] = m_parts[index];
        const std::int64_t firstStep = FixedClock::stepAt(spec->start());
        if (std::optional<Floater::State>& body = state.bodies[index]; floater && step >= firstStep) {
            if (!body) {
                body = floater->start(stage);
            }
            floater->advance(*body, stage, time, gripOn(spec->name, time), events);
        } else if (step == firstStep && (spec->type == ActorType::Drop || spec->type == ActorType::Stir)) {
            events.sources.push_back({RippleSource::Rank::Placed,
                                      spec->sigma,
                                      {spec->path.front(), spec->height},
                                      {},
                                      0,
                                      spec->priority});
        }
        if (const std::optional<PathStop> stop =
                spec->type == ActorType::Stir ? course->at(time) : std::nullopt) {
            wakes[{index, 0}] = {stop->position, spec->height};
        }
    }
    if (stage.map.still()) {
        addWaders(step, stage, cast, events, wakes);
    }
    for (const auto& [key, now] : wakes) {
        const ActorSpec& spec = *m_parts[key.first].spec;
        const bool stirs = spec.type == ActorType::Stir;
        Bump before = state.wakes.contains(key) ? state.wakes.at(key) : now;
        before.at += dvec2(stage.map.flowAt(now.at)) * FixedClock::timeOf(1);
        RippleSource source{stirs ? RippleSource::Rank::Placed : RippleSource::Rank::Wake,
                            stirs ? spec.sigma : girthOf(spec),
                            now,
                            before,
                            0,
                            spec.priority};
        source.foam = 1.5 * std::max(source.strength() - 0.01, 0.0);
        if (source.strength() > 0) {
            events.sources.push_back(source);
        }
    }
    state.wakes = std::move(wakes);

    std::erase_if(state.splashes,
                  [&](const Splash& splash) { return time - splash.time > Splash::longestLife; });
    std::ranges::copy(events.splashes, std::back_inserter(state.splashes));
    std::vector<RippleSource>& sources = events.sources;
    std::erase_if(sources,
                  [&](const RippleSource& source) { return stage.map.at(source.added.at).depth() == 0; });
    std::ranges::stable_sort(sources, std::greater(), [](const RippleSource& source) {
        return std::tuple(source.priority, source.rank, source.strength());
    });
    // What was placed on purpose is never dropped.
    const auto beyond =
        sources.begin() + std::min<std::ptrdiff_t>(std::ssize(sources), stage.material.budget);
    const auto dropped = std::ranges::remove_if(beyond, sources.end(), [](const RippleSource& source) {
        return source.rank != RippleSource::Rank::Placed;
    });
    state.droppedSources += dropped.size();
    sources.erase(dropped.begin(), dropped.end());
    return std::move(sources);
}

void WaterCast::addWaders(std::int64_t step, const WaterStage& stage, const Cast& cast, WaterEvents& events,
                          decltype(State::wakes)& wakes) const
{
    constexpr double overHead = 1.7; // m
    const double time = FixedClock::timeOf(step);
    for (std::size_t index = 0; index < cast.roles().size(); ++index) {
        const auto& [spec, actors, end] = cast.roles()[index];
        for (std::size_t member = 0; member < actors.size() && spec->type < ActorType::Restore; ++member) {
            // A recorded pose leans on the next one, which live play does not have yet.
            if (const std::optional<PathStop> pose =
                    spec->times.empty() ? actors[member].poseAt(time) : std::nullopt) {
                const double depth = stage.map.at(pose->position).depth();
                if (depth > 0 && depth < overHead) {
                    wakes[{index, member}] = {pose->position, stage.material.wake * 0.3 *
                                                                  std::min(depth, 2.5 * girthOf(*spec))};
                }
            }
            for (const TimedContact& timed :
                 actors[member].landedBetween(time, FixedClock::timeOf(step + 1))) {
                const Contact& contact = timed.contact;
                const WaterSpot spot = stage.map.at(contact.position);
                const bool lands =
                    spec->hasFeet() ? timed.isLanding : randomAt(ivec2(contact.position * 997.0), 1) < 0.12;
                if (lands && spot.depth() > 0 && spot.depth() < overHead) {
                    const double radius = 0.4 * std::max(contact.patch().x, contact.patch().y);
                    const double speed =
                        std::min(1 + 0.5 * spec->speed, 5.0) * smoothstep(overHead, 0.2, spot.depth());
                    events.addSplash(stage, RippleSource::Rank::Step,
                                     {{contact.position.x, spot.level, contact.position.y},
                                      time,
                                      radius,
                                      speed,
                                      contact.heading * 0.4 * std::min(spec->speed, 5.0)},
                                     spec->priority);
                }
            }
        }
    }
}

void WaterCast::forEachBody(
    const std::function<void(std::size_t, const Floater&, const Floater::State&)>& visit) const
{
    for (std::size_t index = 0; index < std::min(m_parts.size(), state.bodies.size()); ++index) {
        if (m_parts[index].floater && state.bodies[index]) {
            visit(index, *m_parts[index].floater, *state.bodies[index]);
        }
    }
}

std::vector<RippleProbe> WaterCast::probes() const
{
    std::vector<RippleProbe> all;
    forEachBody([&](std::size_t, const Floater& floater, const Floater::State& body) {
        std::ranges::copy(floater.probes(body), std::back_inserter(all));
    });
    return all;
}

void WaterCast::setRipples(std::span<const float> heights)
{
    forEachBody([&](std::size_t index, const Floater&, const Floater::State&) {
        std::ranges::copy(heights.first(Floater::probeCount), state.bodies[index]->ripples.begin());
        heights = heights.subspan(Floater::probeCount);
    });
}

bool WaterCast::isMoving() const
{
    bool moving = !state.splashes.empty();
    forEachBody([&](std::size_t, const Floater&, const Floater::State& body) {
        moving = moving || body.restingSteps < FixedClock::stepsPerSecond;
    });
    return moving;
}

} // namespace imprint

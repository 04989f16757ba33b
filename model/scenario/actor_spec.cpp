#include "model/scenario/actor_spec.h"

#include "model/core/limits.h"
#include "model/physics/hull.h"

#include <array>

namespace imprint {

ActorSpec ActorSpec::of(ActorType type)
{
    switch (type) {
    case ActorType::Animal:
        return {.type = type,
                .mass = 30,
                .speed = 1.8,
                .stride = 0.4,
                .stance = 0.14,
                .variation = 0.5,
                .brush = BrushDesign::of(BrushTemplate::Paw)};
    case ActorType::Wheel:
        return {.type = type, .mass = 400, .speed = 5, .brush = BrushDesign::of(BrushTemplate::Tire)};
    case ActorType::Vehicle:
        return {.type = type,
                .mass = 1800,
                .speed = 5,
                .stance = 1.6,
                .length = 2.8,
                .brush = BrushDesign::of(BrushTemplate::Tire)};
    case ActorType::Crowd:
        return {.type = type, .variation = 0.7};
    case ActorType::Drag:
        return {.type = type, .mass = 20, .brush = BrushDesign::disc(0.25)};
    case ActorType::Restore:
        return {.type = type, .brush = BrushDesign::disc(0.8)};
    default:
        return {.type = type};
    }
}

void ActorSpec::check() const
{
    if (type == ActorType::Body) {
        hullOf(body);
    } else if (touchesGround() && tool()->kind == BrushKind::Roll && hasFeet()) {
        throw Error("feet need a stamp, and this brush is a roll; use a wheel");
    }
}

const std::vector<std::string>& actorTypeNames()
{
    static const std::vector<std::string> names{"walker",  "animal", "wheel", "vehicle", "crowd", "drag",
                                                "restore", "press",  "drop",  "stir",    "body",  "tow"};
    return names;
}

const ParamTable<ActorSpec>& actorParams()
{
    using Spec = ActorSpec;
    static const ParamTable<Spec> table{
        bindParam({"mass",
                   "Mass",
                   "kg",
                   {0.001, 1e6},
                   "All of it; legs and wheels share it.",
                   ParamRange{1, 5000},
                   true},
                  &Spec::mass),
        bindParam({"speed", "Speed", "m/s", {0.001, 200}, "Along the path.", ParamRange{0.2, 40}, true},
                  &Spec::speed),
        bindParam(
            {"time", "Starts at", "s", {0, limits::seconds}, "When it enters the take.", ParamRange{0, 60}},
            &Spec::time),
        bindParam(
            {"hold", "Hold", "s", {0, limits::seconds}, "How long the plate stays down.", ParamRange{0, 10}},
            &Spec::hold),
        bindParam({"heading",
                   "Heading",
                   "deg",
                   {-360, 360},
                   "Where it faces if its path is one point: 0 is north, 90 east."},
                  &Spec::heading),
        bindParam({"stride",
                   "Step",
                   "m",
                   {0.02, 20},
                   "From a left print to the next right one.",
                   ParamRange{0.1, 2}},
                  &Spec::stride),
        bindParam({"stance",
                   "Stance",
                   "m",
                   {0, 10},
                   "Between the left and right tracks.",
                   ParamRange{0, 2.5},
                   true},
                  &Spec::stance),
        bindParam({"length",
                   "Length",
                   "m",
                   {0.05, 20},
                   "From the front feet or axle to the rear.",
                   ParamRange{0.2, 6}},
                  &Spec::length),
        bindParam({"heel_to_toe",
                   "Heel to toe",
                   "",
                   {0, 1},
                   "How much the heel and the toe dig in. At 0 the foot lands flat."},
                  &Spec::heelToToe),
        bindParam({"variation",
                   "Variation",
                   "",
                   {0, 1},
                   "How much prints differ in place, angle and load. Above 0, three variants of the sole "
                   "take turns."},
                  &Spec::variation),
        bindParam({"slip", "Slip", "", {-1, 5}, "Extra spin, as a share of rolling; -1 is a locked wheel."},
                  &Spec::slip),
        bindParam({"steering", "Steering", "deg", {5, 80}, "How far the front wheels can turn."},
                  &Spec::steering),
        bindParam({"count", "People", "", {1, 1000}, "How many walk.", ParamRange{1, 64}}, &Spec::count),
        bindParam({"spread", "Spread", "m", {0, 1000}, "How wide the crowd is.", ParamRange{0, 20}},
                  &Spec::spread),
        bindParam({"sigma",
                   "Size",
                   "m",
                   {0.001, 100},
                   "The sigma of its Gaussian bump.",
                   ParamRange{0.03, 1},
                   true},
                  &Spec::sigma),
        bindParam(
            {"height", "Height", "m", {-10, 10}, "Of the bump; negative for a dip.", ParamRange{-0.2, 0.2}},
            &Spec::height),
        bindParam({"seed", "Seed", "", {0, 1e9}, "Picks the variation.", ParamRange{0, 100}}, &Spec::seed),
        bindParam({"priority",
                   "Priority",
                   "",
                   {-100, 100},
                   "Past a budget, the lowest are dropped.",
                   ParamRange{-10, 10}},
                  &Spec::priority)};
    return table;
}

bool usesParam(ActorType type, std::string_view key)
{
    static const std::array<std::vector<std::string_view>, 12> own{{
        {"mass", "speed", "stride", "stance", "heel_to_toe", "variation", "seed"},
        {"mass", "speed", "stride", "stance", "length", "variation", "seed"},
        {"mass", "speed", "slip"},
        {"mass", "speed", "stance", "length", "slip", "steering"},
        {"mass", "speed", "stride", "stance", "heel_to_toe", "variation", "seed", "count", "spread"},
        {"mass", "speed"},
        {"speed"},
        {"mass", "hold"},
        {"sigma", "height"},
        {"speed", "sigma", "height"},
        {"speed"},
        {"speed"},
    }};
    return key == "time" || (key == "heading" && type <= ActorType::Press) || key == "priority" ||
           std::ranges::count(own[static_cast<std::size_t>(type)], key) != 0;
}

ParamTable<ActorSpec> actorParams(ActorType type)
{
    ParamTable<ActorSpec> table = actorParams();
    std::erase_if(table, [&](const Param<ActorSpec>& param) { return !usesParam(type, param.spec.key); });
    return table;
}

void checkActorCount(std::size_t count)
{
    if (count > limits::actors) {
        throw Error("a take may have at most {} actors", limits::actors);
    }
}

const ParamTable<Take>& takeParams()
{
    static const ParamTable<Take> table{
        bindParam({"duration",
                   "Duration",
                   "s",
                   {0, 1e6},
                   "The take lasts at least this long.",
                   ParamRange{1, 600},
                   true},
                  &Take::duration),
        bindParam({"contact_budget",
                   "Budget",
                   "",
                   {1, 100000},
                   "Contacts in one step; past it, those of lowest priority are dropped.",
                   ParamRange{1, 2048},
                   true},
                  &Take::contactBudget)};
    return table;
}

void removeActor(Take& take, std::size_t index)
{
    const ActorSpecPtr removed = take.actors.at(index);
    take.actors.erase(take.actors.begin() + static_cast<std::ptrdiff_t>(index));
    const auto named = [&](ActorType type) {
        return [&, type](const ActorSpecPtr& actor) {
            return actor->type == type && actor->name == removed->name;
        };
    };
    if (std::ranges::none_of(take.actors, named(ActorType::Body))) {
        std::erase_if(take.actors, named(ActorType::Tow));
    }
}

} // namespace imprint

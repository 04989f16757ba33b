#pragma once

#include "model/brush/brush_design.h"
#include "model/physics/body_spec.h"
#include "model/physics/tool_shape.h"

namespace imprint {

enum class ActorType { Walker, Animal, Wheel, Vehicle, Crowd, Drag, Restore, Press, Drop, Stir, Body, Tow };

/// What a take stores of an actor. Each type uses the members that actorParams() lists for it.
struct ActorSpec {
    ActorType type = ActorType::Walker;
    std::string name;
    double mass = 80;
    double speed = 1.4;
    double time = 0;
    double hold = 0.5;
    double heading = 0;
    double stride = 0.75;
    double stance = 0.2;
    double length = 0.6;
    double heelToToe = 0.5;
    double variation = 0;
    double slip = 0;
    double steering = 35;
    int count = 8;
    double spread = 4;
    int seed = 1;
    int priority = 0;

    double sigma = 0.15;
    double height = 0.03;
    BodySpec body;
    std::optional<dvec3> at; // where a body's centre starts; afloat at the start of its path if unset
    dvec3 rotation{0};       // degrees about X, then Y, then Z
    dvec3 velocity{0};
    BrushDesign brush;
    std::optional<dvec2> plate; // its size in m, in place of `brush`

    std::vector<dvec2> path;
    std::vector<double> times; // of recorded input, one a point, in place of `speed`
    bool unfinished = false;   // it is being recorded, and its path will grow

    /// The usual one of its type.
    static ActorSpec of(ActorType type);

    double start() const { return times.empty() ? time : times.front(); }
    ToolShapePtr tool() const { return plate ? plateShape(*plate) : sharedTool(brush); }
    /// Throws if its brush or hull gives nothing, or does not suit this type.
    void check() const;
    /// The others act on the water alone.
    bool touchesGround() const { return type <= ActorType::Press; }
    bool hasFeet() const
    {
        return type == ActorType::Walker || type == ActorType::Animal || type == ActorType::Crowd;
    }

    bool operator==(const ActorSpec&) const = default;
};
using ActorSpecPtr = std::shared_ptr<const ActorSpec>;

/// In the order of ActorType.
const std::vector<std::string>& actorTypeNames();

/// The parameters of all types, and of one.
const ParamTable<ActorSpec>& actorParams();
ParamTable<ActorSpec> actorParams(ActorType type);
bool usesParam(ActorType type, std::string_view key);

/// Paths and recorded input: enough to rebuild any moment of the ground.
struct Take {
    double duration = 10;
    int contactBudget = 1024;
    std::vector<ActorSpecPtr> actors;

    bool operator==(const Take&) const = default;
};

const ParamTable<Take>& takeParams();

void checkActorCount(std::size_t count);

/// Removes an actor, and the tows of a body that would be left with none.
void removeActor(Take& take, std::size_t index);

} // namespace imprint

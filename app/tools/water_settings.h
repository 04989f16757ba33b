#pragma once

#include "model/scenario/actor_spec.h"
#include "model/water/waters.h"

namespace imprint {

/// The settings of the tools that act on water.
struct WaterToolSettings {
    ActorSpec stir{.type = ActorType::Stir, .sigma = 0.12, .height = -0.06};
    ActorSpec body{.type = ActorType::Body, .speed = 2.5};
    double dropHeight = 1;
    Water outline;
    FlowBrush flow;
    std::optional<std::size_t> selectedWater; // in the project's list
    std::optional<std::size_t> selectedBody;  // among the take's actors
};

} // namespace imprint

#pragma once

#include "renderer/scene/overlay.h"
#include "renderer/simulation/simulation.h"

namespace imprint {

/// Line figures of the actors that are on their way, and the spray that their contacts throw up. Both follow
/// from the time alone, so they are right when scrubbing too.
Overlay figuresOf(const Simulation& simulation, const HeightField& field);

} // namespace imprint

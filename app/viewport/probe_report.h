#pragma once

#include "renderer/simulation/ground_probe.h"

namespace imprint {

/// The ground at one spot.
struct ProbeReport {
    GroundMaterial material;
    std::string materialName;
    double bootSinkage = 0; // m, in undisturbed ground

    std::vector<CellReading> section; // across the spot, which is in its middle
    double sectionWidth = 0;          // m

    std::vector<CellReading> future; // of the spot, from now
    double futureSeconds = 0;
};

} // namespace imprint

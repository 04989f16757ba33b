#pragma once

#include "model/params/param.h"

namespace imprint {

/// The soft layer that takes prints. groundParams() gives the units.
/// The default soil is Wong's U.S. snow (Theory of Ground Vehicles).
struct GroundMaterial {
    double depth = 0.1;
    double halfLife = 20;
    double compressibility = 0.8;
    double snowfall = 0;
    double wind = 0;
    double noise = 0;
    double repose = 38;
    double cohesion = 0.15;
    double wetness = 0;
    double cell = 0.01;

    double sinkageExponent = 1.6;
    double cohesiveModulus = 4.37;
    double frictionalModulus = 196.72;

    double halfSpeedDepth = 0.25;
    double deepFrom = 0.06;
    std::optional<double> icyFrom = 0.7;

    double reposeSlope() const { return std::tan(glm::radians(repose)); }

    /// How many times a second a print's depth halves, by settling and by wind.
    double halvingsPerSecond() const;

    /// About what share of a print goes in a second, snowfall included.
    double fadeRate() const { return halvingsPerSecond() + snowfall / depth; }

    bool operator==(const GroundMaterial&) const = default;
};

const ParamTable<GroundMaterial>& groundParams();

} // namespace imprint

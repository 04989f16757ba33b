#pragma once

#include "model/core/math.h"
#include "model/params/param.h"

namespace imprint {

/// How all of a project's water behaves and looks. waterParams() gives the units.
struct WaterMaterial {
    double halfLife = 2.5;
    double wake = 0.7;
    double splash = 1;
    double rain = 0;
    double wind = 0;
    double windBearing = 250;
    double density = 1000;
    double drag = 1;
    Rgb8 color{0x1d, 0x55, 0x5c};
    double clarity = 3;
    double foamHalfLife = 0.8;
    double caustics = 0.6;
    double cell = 0.04;
    int window = 512;
    int budget = 64;

    bool operator==(const WaterMaterial&) const = default;
};

const ParamTable<WaterMaterial>& waterParams();

/// Whether the two differ in looks alone.
bool sameBehaviour(WaterMaterial a, const WaterMaterial& b);

} // namespace imprint

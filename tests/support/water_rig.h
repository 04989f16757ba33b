#pragma once

#include "model/project/staging.h"
#include "tests/support/ground_rig.h"

namespace imprint::testing {

/// A tank at 4 cm cells with no damping. Its ripples have one cell for each texel of wholePool().
inline Project pool(double side, double depth, const std::string& actors, dvec2 current = {0, 0})
{
    Project project =
        staged({}, {.take = takeOf(actors), .pool = Scenario::Pool{dvec2(side), depth, 0.04, current}});
    project.water.halfLife = 0;
    return project;
}

inline CaptureWindow wholePool(double side)
{
    return {{0, 0}, 0.04, static_cast<int>(std::lround(side / 0.04))};
}

inline std::string dropJson(dvec2 at = {0, 0}, double sigma = 0.15)
{
    return fmt::format(R"({{"type": "drop", "at": [{}, {}], "sigma": {}, "height": 0.01}})", at.x, at.y,
                       sigma);
}

inline Raster<float> waterAfter(Simulation& simulation, double seconds, const CaptureWindow& window)
{
    simulation.runTo(seconds);
    return simulation.water().read(window, seconds);
}

/// The sum of `term(world, height)` over a capture.
template <class Term>
double sumOver(const Raster<float>& heights, const CaptureWindow& window, const Term& term)
{
    double sum = 0;
    for (int y = 0; y < heights.height(); ++y) {
        for (int x = 0; x < heights.width(); ++x) {
            sum += term(window.corner() + (dvec2(x, y) + 0.5) * window.cell, heights(x, y));
        }
    }
    return sum;
}

} // namespace imprint::testing

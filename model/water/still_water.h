#pragma once

#include "model/terrain/terrain.h"
#include "model/water/waters.h"

namespace imprint {

/// A project's lakes, rivers and sea as one surface at rest, on a grid that holds them all.
struct StillWater {
    GridFrame frame;
    Raster<float> level; // world Y in m; outside the outlines, a smooth continuation
    Raster<float> inset; // m inside the nearest outline, up to `farInside`; negative outside them all
    Raster<vec2> flow;   // of the rivers, in m/s

    static constexpr float farInside = 50;
};

/// Equal input gives the same object. `waters` must not be empty; its painted flow does not count.
std::shared_ptr<const StillWater> stillWaterOf(const TerrainPtr& terrain, const Waters& waters);

/// The line that a water's spline draws, in pieces of about `spacing` m.
std::vector<dvec2> outlineOf(const Water& water, double spacing);

/// The same for a river, from its higher end.
std::vector<dvec2> courseOf(const HeightField& field, const Water& river, double spacing);
/// The level at which a lake with this outline would spill over, or a little more if it holds nothing then.
double brimLevel(const HeightField& field, const Water& lake);

} // namespace imprint

#pragma once

#include "model/core/raster.h"

namespace imprint {

/// A repeatable value in [0, 1) for a lattice point.
float randomAt(ivec2 point, std::uint32_t seed);

/// Smooth noise in about [-1, 1], with features one unit wide.
float gradientNoise(vec2 at, std::uint32_t seed);

/// Octaves of gradientNoise, each twice as fine and half as strong.
float fractalNoise(vec2 at, int octaves, std::uint32_t seed);

/// A square that tiles, in about [-1, 1]: octaves from `cells` features a side down to `finestCells`, each
/// `gain` times as strong as the one before.
Raster<float> tilingNoise(int side, ivec2 cells, int finestCells, float gain, std::uint32_t seed);

struct NearestSite {
    vec2 offset{0};   // from the site, in cells
    float border = 0; // how much farther the second nearest site is
    float shade = 0;  // the site's own random value
};

/// The nearest of one random site a cell, in a pattern that repeats every `period` cells.
NearestSite nearestSite(vec2 at, int period, std::uint32_t seed);

} // namespace imprint

#pragma once

#include "model/water/dispersion.h"
#include "model/water/water_map.h"

#include <array>

namespace imprint {

/// A pyramid of grids side by side in one image, each within a border of one dry cell.
struct RippleLayout {
    ivec2 size{0}; // of the finest, a multiple of the coarsest one's cell
    int levels = 1;

    /// Holds at least `cells`.
    explicit RippleLayout(ivec2 cells);

    ivec2 sizeOf(int level) const { return size >> level; }
    ivec2 cornerOf(int level) const;
    ivec2 imageSize() const { return {size.x + size.x / 2 + 4, size.y + 2 * levels}; }

    bool operator==(const RippleLayout&) const = default;
};

/// All that ripples need to know of the water under one window. Each raster has a RippleLayout's image size.
struct RippleBed {
    Raster<float> weight;     // of each level's Laplacian; 0 where the cell is dry
    Raster<float> scale;      // coarse levels: 1 over the wet share of what the filter covers; 0 where dry
    Raster<float> depth;      // m
    Raster<float> absorption; // 1/s, at open edges
    Raster<float> flowX;      // m/s
    Raster<float> flowZ;
    glm::bvec2 flows{false}; // east or west, and north or south
    int substeps = 1;        // that one step needs to stay stable

    /// `corner` is the window's, in the world. A window that `follows` the action absorbs at its own edges
    /// too.
    RippleBed(const WaterMap& map, const RippleLayout& layout, dvec2 corner, double cell, bool follows);

    /// In the order in which the passes hold them.
    std::array<const Raster<float>*, 6> layers() const
    {
        return {&weight, &scale, &depth, &absorption, &flowX, &flowZ};
    }

private:
    void coarsen(const RippleLayout& layout, int level, double cell);
};

} // namespace imprint

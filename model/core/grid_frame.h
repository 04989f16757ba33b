#pragma once

#include "model/core/math.h"

namespace imprint {

/// Where a corner-aligned grid lies in the world: its outer samples are on `min` and `max`, (X, Z) in metres.
struct GridFrame {
    dvec2 min{0};
    dvec2 max{1};
    ivec2 size{2};

    /// Covers the rectangle with `samples` along its longer side, and cells as square as they can be.
    static GridFrame covering(dvec2 min, dvec2 max, int samples)
    {
        const dvec2 extent = max - min;
        const dvec2 cells = glm::round(extent / std::max(extent.x, extent.y) * (samples - 1.0));
        return {min, max, glm::max(ivec2(cells) + 1, 2)};
    }

    dvec2 extent() const { return max - min; }
    dvec2 cell() const { return extent() / dvec2(size - 1); }
    int longerSide() const { return std::max(size.x, size.y); }
    dvec2 toGrid(dvec2 world) const { return (world - min) / cell(); }
    dvec2 toWorld(dvec2 grid) const { return min + grid * cell(); }
    ivec2 nearestSample(dvec2 world) const
    {
        return ivec2(glm::clamp(glm::round(toGrid(world)), dvec2(0), dvec2(size - 1)));
    }
    bool contains(dvec2 world) const { return glm::clamp(world, min, max) == world; }

    bool operator==(const GridFrame&) const = default;
};

/// A rectangle of samples.
struct Region {
    ivec2 origin{0};
    ivec2 size{0};

    /// Its samples in row order.
    ivec2 at(int index) const { return origin + ivec2(index % size.x, index / size.x); }
};

} // namespace imprint

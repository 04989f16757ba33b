#pragma once

#include "model/core/grid_frame.h"
#include "model/core/raster.h"

#include <optional>

namespace imprint {

/// The undisturbed surface.
struct HeightField {
    GridFrame frame;
    Raster<float> heights;      // world Y in m; under a hole, a smooth continuation of its rim
    Raster<std::uint8_t> solid; // 255 for ground and 0 for a hole; empty when there are no holes

    /// Beyond the frame, the border continues outward.
    float heightAt(dvec2 world) const { return interpolate(heights, frame.toGrid(world)); }
    dvec3 pointAt(dvec2 world) const { return {world.x, heightAt(world), world.y}; }
    bool isSolidAt(dvec2 world) const;

    /// `heights` and `solid` on a grid of another size, over the same rectangle.
    Raster<float> heightsOn(ivec2 size) const;
    Raster<std::uint8_t> solidOn(ivec2 size) const;

    /// Rise over run toward east and south at a sample, by Horn's method, as `gdaldem slope` uses.
    vec2 gradient(int x, int y) const;

    /// The slope in degrees of each sample in `region`.
    Raster<float> slopes(Region region) const;

    /// Where `ray` first comes down on solid ground. Its direction must be a unit vector.
    std::optional<dvec3> pick(const Ray& ray) const;
};

} // namespace imprint

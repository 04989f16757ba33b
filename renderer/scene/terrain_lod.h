#pragma once

#include "model/terrain/height_field.h"

namespace imprint {

/// The lowest and highest point of square blocks of a height field, at every power of two.
class HeightPyramid {
public:
    explicit HeightPyramid(const Raster<float>& heights);

    /// For heights that have changed in `part` alone.
    void refresh(const Raster<float>& heights, Region part);

    /// Holds every height of the square, which must be aligned to its `side`, a power of two. In samples.
    vec2 range(dvec2 corner, double side) const;

private:
    std::vector<Raster<vec2>> m_levels;
};

struct LodView {
    dvec3 eye{0};
    glm::dmat4 viewProjection{1}; // from positions relative to the eye
    double clearance = 0;         // m from the eye to the ground
    double finestSpacing = 0;     // m between vertices
    double relief = 0;            // m that prints may add to or take from the heights
    int patchQuads = 16;          // a side
};

struct TerrainPatch {
    dvec2 corner;   // in samples
    double spacing; // between vertices, in samples
    double range;   // m; by this distance it has become the next coarser level
};

/// A patch's range as a multiple of its side. terrain.vert morphs over the last fifth of the range, and
/// patches meet without cracks as long as this is at least 2 √2 / (2 · 0.8 - 1).
constexpr double patchRangeInSides = 4.8;

/// The visible patches, nearest first (Strugar, "Continuous Distance-Dependent Level of Detail", 2009).
std::vector<TerrainPatch> selectPatches(const GridFrame& frame, const HeightPyramid& pyramid,
                                        const LodView& view);

} // namespace imprint

#pragma once

#include "model/core/box.h"
#include "model/splat/layer.h"
#include "model/terrain/terrain.h"

namespace imprint {

/// Metres from the nearest shore, below 0 under water.
struct ShoreMap {
    GridFrame frame;
    Raster<float> distances;
};

/// What rules look at.
struct Land {
    TerrainPtr terrain;
    std::shared_ptr<const ShoreMap> shore; // null if there is no water, or no rule asks
};

/// One value for each of some sites.
using Plane = std::vector<float>;

/// A spot on the ground, or on a mesh's cliff or underside.
struct Site {
    dvec2 position{0};
    std::optional<glm::vec4> ownSurface; // its normal and then its height, where it is not the top one
};

/// A batch of nearby places at which to work out weights: texels of one tile, or any others.
class Sites {
public:
    Sites(const Land& land, const GridFrame& texels, Region region);
    Sites(const Land& land, const GridFrame& texels, std::vector<Site> sites);

    std::size_t count() const { return m_region ? area(m_region->size) : m_sites.size(); }

    Plane values(Quantity quantity, const Rule& rule);
    /// False where its height or slope limits plainly rule out every site, which is far cheaper to tell.
    bool mayCover(const Rule& rule);
    /// The share that the rule's limits allow.
    Plane cover(const Rule& rule);
    /// Empty if no path comes near.
    Plane cover(const LayerPaths& paths);

    /// Adds `factor` times the paint to `plane`, and says whether there is any here.
    bool addPaint(Plane& plane, const PaintGrid& paint, float factor) const;

private:
    const HeightField& field() const { return m_land.terrain->field; }
    const std::vector<Site>& sites();
    template <class Value>
    Plane each(const Value& value);
    const Plane& heights();
    const Plane& slopes();

    const Land& m_land;
    const GridFrame& m_texels;
    std::optional<Region> m_region;
    std::vector<Site> m_sites;
    Box<dvec2> m_box;
    Plane m_heights;
    Plane m_slopes;
    std::array<std::optional<vec2>, 2> m_ranges; // of those two
};

/// A quantity at some ten thousand places all over the terrain, in rising order.
Plane surveyOf(const Land& land, Quantity quantity, const Rule& rule);

} // namespace imprint

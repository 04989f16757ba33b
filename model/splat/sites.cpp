#include "model/splat/sites.h"

#include "model/core/noise.h"

namespace imprint {
namespace {

constexpr float farFromWater = 1e7F;
constexpr double swayInBlends = 4; // from the least noise to the most, when a rule is ragged by 1

/// Reads a quantity that is known at height samples, such as slope, at the texels of a region.
template <class Compute>
Plane atTexels(const HeightField& field, const GridFrame& texels, Region region, const Compute& compute)
{
    if (texels.size == field.frame.size) {
        const Raster<float> values = compute(region);
        return {values.values().begin(), values.values().end()};
    }
    const dvec2 scale = dvec2(field.frame.size - 1) / dvec2(texels.size - 1);
    const ivec2 first = glm::min(ivec2(dvec2(region.origin) * scale), field.frame.size - 1);
    const ivec2 last =
        glm::min(ivec2(dvec2(region.origin + region.size - 1) * scale) + 1, field.frame.size - 1);
    const Raster<float> values = compute({first, last - first + 1});
    Plane plane;
    plane.reserve(area(region.size));
    for (int y = 0; y < region.size.y; ++y) {
        for (int x = 0; x < region.size.x; ++x) {
            plane.push_back(interpolate(values, dvec2(region.origin + ivec2(x, y)) * scale - dvec2(first)));
        }
    }
    return plane;
}

Raster<float> heightsIn(const HeightField& field, Region region)
{
    Raster<float> heights(region.size);
    for (int y = 0; y < region.size.y; ++y) {
        std::copy_n(&field.heights(region.origin.x, region.origin.y + y), region.size.x,
                    heights.row(y).data());
    }
    return heights;
}

/// Not of unit length.
vec3 normalAt(const HeightField& field, const Site& site)
{
    if (site.ownSurface) {
        return *site.ownSurface;
    }
    const ivec2 last = field.frame.size - 1;
    const vec2 gradient =
        bilinear(glm::clamp(field.frame.toGrid(site.position), dvec2(0), dvec2(last)),
                 [&](int x, int y) { return field.gradient(std::min(x, last.x), std::min(y, last.y)); });
    return {-gradient.x, 1, -gradient.y};
}

/// `direction` is 1 for a lower limit and -1 for an upper one.
void applyEdge(Plane& cover, const Plane& values, double limit, double blend, float direction)
{
    const auto centre = static_cast<float>(limit);
    if (blend < 1e-6) {
        for (std::size_t i = 0; i < cover.size(); ++i) {
            cover[i] *= (values[i] - centre) * direction >= 0 ? 1.0F : 0.0F;
        }
        return;
    }
    const auto half = static_cast<float>(blend / 2);
    for (std::size_t i = 0; i < cover.size(); ++i) {
        cover[i] *= smoothstep(-half, half, (values[i] - centre) * direction);
    }
}

/// Bearings go round, so they are measured from the middle of the band. Level ground faces no way.
void applyAspect(Plane& cover, Plane bearings, const Plane& slopes, const Band& band)
{
    const double from = band.min.value_or(0);
    const double to = band.max.value_or(360);
    const double half = (to - from + (to < from ? 360 : 0)) / 2;
    for (float& bearing : bearings) {
        bearing = static_cast<float>(std::abs(std::remainder(bearing - from - half, 360)));
    }
    if (half < 180) {
        applyEdge(cover, bearings, half, band.blend, -1);
        applyEdge(cover, slopes, 0.5, 1, 1);
    }
}

} // namespace

Sites::Sites(const Land& land, const GridFrame& texels, Region region)
    : m_land(land),
      m_texels(texels),
      m_region(region),
      m_box{texels.toWorld(region.origin), texels.toWorld(region.origin + region.size - 1)}
{
}

Sites::Sites(const Land& land, const GridFrame& texels, std::vector<Site> sites)
    : m_land(land), m_texels(texels), m_sites(std::move(sites))
{
    for (const Site& site : m_sites) {
        m_box.include(site.position);
    }
}

const std::vector<Site>& Sites::sites()
{
    const dvec2 cell = m_texels.cell();
    for (auto i = static_cast<int>(m_sites.size()); std::cmp_less(i, count()); ++i) {
        m_sites.push_back({m_texels.min + cell * dvec2(m_region->at(i))});
    }
    return m_sites;
}

template <class Value>
Plane Sites::each(const Value& value)
{
    Plane plane(count());
    std::ranges::transform(sites(), plane.begin(),
                           [&](const Site& site) { return static_cast<float>(value(site)); });
    return plane;
}

const Plane& Sites::heights()
{
    if (m_heights.empty()) {
        m_heights = m_region
                        ? atTexels(field(), m_texels, *m_region,
                                   [&](Region part) { return heightsIn(field(), part); })
                        : each([&](const Site& site) {
                              return site.ownSurface ? site.ownSurface->w : field().heightAt(site.position);
                          });
    }
    return m_heights;
}

const Plane& Sites::slopes()
{
    if (m_slopes.empty()) {
        m_slopes = m_region ? atTexels(field(), m_texels, *m_region,
                                       [&](Region part) { return field().slopes(part); })
                            : each([&](const Site& site) {
                                  const vec3 normal = normalAt(field(), site);
                                  return glm::degrees(std::atan2(glm::length(vec2(normal.x, normal.z)),
                                                                 std::max(normal.y, 0.0F)));
                              });
    }
    return m_slopes;
}

Plane Sites::values(Quantity quantity, const Rule& rule)
{
    switch (quantity) {
    case Quantity::Height:
        return heights();
    case Quantity::Slope:
        return slopes();
    case Quantity::Aspect:
        return each(
            [&](const Site& site) { return glm::mod(bearingOf(planar(normalAt(field(), site))), 360.0); });
    case Quantity::Curvature:
        return each([&](const Site& site) {
            // Opposite points stay inside together, or a plane would bend at the border.
            const dvec2 room = glm::min(site.position - field().frame.min, field().frame.max - site.position);
            const dvec2 far = glm::clamp(room, 0.0, rule.curvatureScale);
            float around = 0;
            for (const dvec2 step : {dvec2(1, 0), dvec2(0, 1), dvec2(0.7071), dvec2(0.7071, -0.7071)}) {
                around += field().heightAt(site.position + step * far) +
                          field().heightAt(site.position - step * far);
            }
            return field().heightAt(site.position) - around / 8;
        });
    case Quantity::Water:
        return each([&](const Site& site) {
            return m_land.shore
                       ? interpolate(m_land.shore->distances, m_land.shore->frame.toGrid(site.position))
                       : farFromWater;
        });
    default:
        return each([&](const Site& site) {
            constexpr double period = 16384; // keeps floats fine at survey coordinates
            const dvec2 at = site.position / rule.noiseScale -
                             period * glm::round(m_texels.min / rule.noiseScale / period);
            return std::clamp(0.5F + 0.6F * fractalNoise(at, 4, rule.noiseSeed), 0.0F, 1.0F);
        });
    }
}

bool Sites::mayCover(const Rule& rule)
{
    const auto meets = [&](const Band& band, std::optional<vec2>& range, const Plane& (Sites::*plane)()) {
        if (!band.isLimited()) {
            return true;
        }
        if (!range) {
            const auto [low, high] = std::ranges::minmax((this->*plane)());
            range = {low, high};
        }
        const double reach =
            band.blend * (0.5 + swayInBlends * rule.ragged / 2) + 0.1; // with room for rounding
        return range->y >= band.min.value_or(range->y) - reach &&
               range->x <= band.max.value_or(range->x) + reach;
    };
    return meets(rule.height, m_ranges[0], &Sites::heights) && meets(rule.slope, m_ranges[1], &Sites::slopes);
}

Plane Sites::cover(const Rule& rule)
{
    Plane share(count(), 1);
    const Plane noise = rule.ragged > 0 ? values(Quantity::Noise, rule) : Plane();
    for (const auto& [quantity, member, spec] : ruleBands()) {
        const Band& band = rule.*member;
        if (!band.isLimited() || std::ranges::all_of(share, [](float part) { return part == 0; })) {
            continue;
        }
        Plane measured = values(quantity, rule);
        const auto sway =
            static_cast<float>(quantity == Quantity::Noise ? 0 : swayInBlends * rule.ragged * band.blend);
        for (std::size_t i = 0; i < noise.size(); ++i) {
            measured[i] += sway * (noise[i] - 0.5F);
        }
        if (quantity == Quantity::Aspect) {
            applyAspect(share, std::move(measured), slopes(), band);
            continue;
        }
        if (band.min) {
            applyEdge(share, measured, *band.min, band.blend, 1);
        }
        if (band.max) {
            applyEdge(share, measured, *band.max, band.blend, -1);
        }
    }
    return share;
}

Plane Sites::cover(const LayerPaths& paths)
{
    if (!paths.reach(m_box.low, m_box.high)) {
        return {};
    }
    std::vector<dvec2> positions(count());
    std::ranges::transform(sites(), positions.begin(), &Site::position);
    return paths.cover(positions, m_box.low, m_box.high);
}

bool Sites::addPaint(Plane& plane, const PaintGrid& paint, float factor) const
{
    if (!m_region) {
        if (!paint.hasTilesBetween(m_texels.nearestSample(m_box.low - m_texels.cell()),
                                   m_texels.nearestSample(m_box.high + m_texels.cell()))) {
            return false;
        }
        for (std::size_t i = 0; i < plane.size(); ++i) {
            const dvec2 at =
                glm::clamp(m_texels.toGrid(m_sites[i].position), dvec2(0), dvec2(m_texels.size - 1));
            plane[i] += factor * bilinear(at, [&](int x, int y) { return static_cast<float>(paint(x, y)); });
        }
        return true;
    }
    const Region region = *m_region;
    const PaintGrid::Tile* tile = paint.tile(region.origin / tileSide);
    const ivec2 inTile = region.origin % tileSide;
    for (int y = 0; tile && y < region.size.y; ++y) {
        const std::uint16_t* row = &(*tile)[(inTile.y + y) * tileSide + inTile.x];
        float* out = &plane[area({region.size.x, y})];
        for (int x = 0; x < region.size.x; ++x) {
            out[x] += factor * static_cast<float>(row[x]);
        }
    }
    return tile != nullptr;
}

Plane surveyOf(const Land& land, Quantity quantity, const Rule& rule)
{
    const HeightField& field = land.terrain->field;
    std::vector<Site> sites;
    for (int index = 0; index < 10'000; ++index) {
        // A low-discrepancy sequence, which no regular pattern of the terrain can fool.
        const dvec2 at = field.frame.min +
                         field.frame.extent() * glm::fract(dvec2(0.7548776662, 0.5698402910) * (index + 0.5));
        if (field.isSolidAt(at)) {
            sites.push_back({at});
        }
    }
    Plane values = Sites(land, field.frame, std::move(sites)).values(quantity, rule);
    std::ranges::sort(values);
    return values;
}

} // namespace imprint

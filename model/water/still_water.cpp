#include "model/water/still_water.h"

#include "model/core/box.h"
#include "model/core/filters.h"
#include "model/core/recent_cache.h"
#include "model/core/spline.h"
#include "model/terrain/voids.h"

#include <numeric>

namespace imprint {
namespace {

constexpr int margin = 3; // texels around an outline that still take its level

GridFrame frameFor(const GridFrame& terrain, const Waters& waters)
{
    Box<dvec2> box =
        waters.level ? Box<dvec2>{terrain.min, terrain.max} : Box<dvec2>{terrain.max, terrain.min};
    for (const Water& water : waters.list) {
        const double reach = water.kind == Water::Kind::River ? water.width / 2 : 0;
        for (const dvec2 point : outlineOf(water, glm::length(terrain.extent()) / 500)) {
            box.include(point, reach);
        }
    }
    const double around = 0.02 * glm::length(box.size()) + 1e-3 * glm::length(terrain.extent());
    const dvec2 low = glm::clamp(box.low - around, terrain.min, terrain.max - terrain.extent() / 100.0);
    const dvec2 high = glm::clamp(box.high + around, low + terrain.extent() / 100.0, terrain.max);
    const dvec2 samples = 2.0 * (high - low) / terrain.cell();
    return GridFrame::covering(low, high,
                               std::clamp(static_cast<int>(std::max(samples.x, samples.y)), 257, 1025));
}

class Builder {
public:
    Builder(const HeightField& field, const Waters& waters)
        : m_field(field), m_frame(frameFor(field.frame, waters))
    {
        const auto sea = static_cast<float>(waters.level.value_or(std::nan("")));
        still = {
            m_frame, Raster<float>(m_frame.size, sea),
            Raster<float>(m_frame.size, waters.level ? StillWater::farInside : static_cast<float>(-m_reach)),
            Raster<vec2>(m_frame.size, vec2(0))};
    }

    void addLake(const Water& lake)
    {
        const std::vector<dvec2> outline = outlineOf(lake, m_reach);
        const Region region = regionAround(outline, m_reach);
        Raster<std::uint8_t> outside(region.size, 1);
        parallelFor(region.size.y, [&](int y) {
            std::vector<double> crossings;
            for (dvec2 from = m_frame.toGrid(outline.back()) - dvec2(region.origin);
                 const dvec2 point : outline) {
                const dvec2 to = m_frame.toGrid(point) - dvec2(region.origin);
                if ((from.y > y) != (to.y > y)) {
                    crossings.push_back(
                        std::clamp(std::ceil(from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y)), 0.0,
                                   1.0 * region.size.x));
                }
                from = to;
            }
            std::ranges::sort(crossings);
            for (std::size_t pair = 0; pair + 1 < crossings.size(); pair += 2) {
                std::fill(outside.row(y).begin() + static_cast<int>(crossings[pair]),
                          outside.row(y).begin() + static_cast<int>(crossings[pair + 1]), 0);
            }
        });
        const Raster<float> inward = distancesTo(outside, m_frame.cell());
        const Raster<float> outward = distancesTo(
            Raster<std::uint8_t>::generate(region.size, [&](int x, int y) { return 1 - outside(x, y); }),
            m_frame.cell());
        const auto signedInset = [&](int x, int y) {
            return std::clamp(inward(x, y) - outward(x, y), -StillWater::farInside, StillWater::farInside);
        };
        const Raster<float> inset = blurred(Raster<float>::generate(region.size, signedInset), dvec2(0.8));
        parallelFor(region.size.y, [&](int y) {
            for (int x = 0; x < region.size.x; ++x) {
                merge(region.origin + ivec2(x, y), inset(x, y), lake.level);
            }
        });
    }

    void addRiver(const Water& river)
    {
        const double half = river.width / 2;
        const std::vector<dvec2> course = courseOf(m_field, river, std::max(half / 2, m_reach / margin));
        const std::vector<dvec2> profile = profileOf(course, river);
        const Region region = regionAround(course, half + m_reach);
        Raster<vec2> nearest(region.size,
                             {std::numeric_limits<float>::max(), 0}); // distance, and place on the course
        for (std::size_t piece = 0; piece + 1 < course.size(); ++piece) {
            const Region near = regionAround(std::span(course).subspan(piece, 2), half + m_reach);
            for (int index = 0; index < near.size.x * near.size.y; ++index) {
                const ivec2 at = near.at(index);
                const double along = nearestOnLine(m_frame.toWorld(at), course[piece], course[piece + 1]);
                const vec2 found(
                    glm::distance(m_frame.toWorld(at), glm::mix(course[piece], course[piece + 1], along)),
                    static_cast<double>(piece) + along);
                vec2& best = nearest(at.x - region.origin.x, at.y - region.origin.y);
                best = found.x < best.x ? found : best;
            }
        }
        parallelFor(region.size.y, [&](int y) {
            for (int x = 0; x < region.size.x; ++x) {
                if (nearest(x, y).x < half + m_reach) {
                    addRiverTexel(region.origin + ivec2(x, y), nearest(x, y), course, profile, half);
                }
            }
        });
    }

    StillWater still;

private:
    Region regionAround(std::span<const dvec2> points, double reach) const
    {
        const Box<dvec2> box = boxAround(points);
        const ivec2 first = m_frame.nearestSample(box.low - reach);
        return {first, m_frame.nearestSample(box.high + reach) - first + 1};
    }

    /// Where waters overlap, the higher one counts; between them, the nearer.
    void merge(ivec2 at, double inset, double level)
    {
        float& known = still.level(at.x, at.y);
        float& knownInset = still.inset(at.x, at.y);
        if (inset > 0 && knownInset > 0 ? level > known : inset > knownInset) {
            known = static_cast<float>(level);
        }
        knownInset = std::clamp(static_cast<float>(inset), knownInset, StillWater::farInside);
    }

    /// Level and speed at each point of a course. The level never rises downstream, and meets any water that
    /// is there already, in which the current dies away.
    std::vector<dvec2> profileOf(const std::vector<dvec2>& course, const Water& river) const
    {
        std::vector<dvec2> profile(course.size());
        double downstream = std::numeric_limits<double>::lowest();
        for (std::size_t index = course.size(); index-- > 0;) {
            const ivec2 at = m_frame.nearestSample(course[index]);
            const double bed = m_field.heightAt(course[index]);
            const double standing = still.inset(at.x, at.y) > 0 ? still.level(at.x, at.y) - bed : -1;
            downstream = std::max(downstream, bed + (standing > 0 ? standing : river.depth));
            profile[index] = {downstream,
                              river.speed * std::min(river.depth / std::max(standing, 1e-9), 1.0)};
        }
        for (int pass = 0; pass < 6; ++pass) { // averaging keeps the order, and takes out the steps
            const std::vector<dvec2> before = profile;
            for (std::size_t index = 1; index + 1 < profile.size(); ++index) {
                profile[index] = (before[index - 1] + 2.0 * before[index] + before[index + 1]) / 4.0;
            }
        }
        return profile;
    }

    void addRiverTexel(ivec2 at, dvec2 nearest, const std::vector<dvec2>& course,
                       const std::vector<dvec2>& profile, double half)
    {
        const std::size_t piece = std::min(static_cast<std::size_t>(nearest.y), course.size() - 2);
        const dvec2 here =
            glm::mix(profile[piece], profile[piece + 1], nearest.y - static_cast<double>(piece));
        const dvec2 way =
            course[std::min(piece + 2, course.size() - 1)] - course[std::max<std::size_t>(piece, 1) - 1];
        const dvec2 ahead = way / (glm::length(way) + 1e-30);
        const dvec2 world = m_frame.toWorld(at);
        // Where it has no bank, it thins out toward its sides rather than stand as a wall. Its ends stay
        // open.
        const double across = std::abs(glm::dot(world - course[piece], rightOf(ahead))) / half;
        const double level =
            glm::mix(here.x, std::min(here.x, m_field.heightAt(world) - 0.02), smoothstep(0.6, 1.0, across));
        merge(at, half - nearest.x, level);
        const auto share = static_cast<float>(std::max(1 - std::pow(nearest.x / half, 4), 0.0));
        still.flow(at.x, at.y) = glm::mix(still.flow(at.x, at.y), vec2(ahead * here.y), share);
    }

    const HeightField& m_field;
    GridFrame m_frame;
    double m_reach = margin * std::max(m_frame.cell().x, m_frame.cell().y);
};

StillWater build(const HeightField& field, const Waters& waters)
{
    Builder builder(field, waters);
    for (const Water& water : waters.list) {
        if (water.kind == Water::Kind::Lake) {
            builder.addLake(water);
        }
    }
    for (const Water& water : waters.list) { // after the lakes that they run into
        if (water.kind == Water::Kind::River) {
            builder.addRiver(water);
        }
    }
    Raster<float>& level = builder.still.level;
    if (const std::size_t voids = countVoids(level); voids == level.values().size()) {
        level = Raster<float>(level.size()); // all of it lies off the terrain
    } else if (voids > 0) {
        fillVoids(level);
    }
    return std::move(builder.still);
}

} // namespace

std::shared_ptr<const StillWater> stillWaterOf(const TerrainPtr& terrain, const Waters& waters)
{
    static RecentCache<std::pair<TerrainPtr, Waters>, std::shared_ptr<const StillWater>> recent(2);
    const Waters shapes = waters.still();
    return recent.get({terrain, shapes},
                      [&] { return std::make_shared<const StillWater>(build(terrain->field, shapes)); });
}

std::vector<dvec2> outlineOf(const Water& water, double spacing)
{
    return splineThrough(water.points, water.kind == Water::Kind::Lake, spacing);
}

double brimLevel(const HeightField& field, const Water& lake)
{
    constexpr double shallowest = 0.3; // m
    const std::vector<dvec2> outline = outlineOf(lake, field.frame.cell().x);
    const dvec2 middle =
        std::accumulate(outline.begin(), outline.end(), dvec2(0)) / static_cast<double>(outline.size());
    double brim = std::numeric_limits<double>::max();
    double lowest = brim;
    for (const dvec2 point : outline) {
        brim = std::min<double>(brim, field.heightAt(point));
        for (const double inward : {0.3, 0.6, 0.9}) {
            lowest = std::min<double>(lowest, field.heightAt(glm::mix(point, middle, inward)));
        }
    }
    return std::floor(100 * std::max(brim, lowest + shallowest)) / 100;
}

std::vector<dvec2> courseOf(const HeightField& field, const Water& river, double spacing)
{
    std::vector<dvec2> course = outlineOf(river, spacing);
    if (field.heightAt(course.front()) < field.heightAt(course.back())) {
        std::ranges::reverse(course);
    }
    return course;
}

} // namespace imprint

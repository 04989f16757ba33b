#include "model/water/ripple_bed.h"

#include <bit>
#include <numbers>

namespace imprint {
namespace {

constexpr double shallowestWet = 0.004; // m
constexpr double absorberCells = 36;
/// Keeps a wet cell apart from a dry one, on a level that its depth has no use for.
constexpr float leastWeight = 1e-12F;

} // namespace

RippleLayout::RippleLayout(ivec2 cells)
    : levels(std::clamp(
          static_cast<int>(std::bit_width(static_cast<unsigned>(std::min(cells.x, cells.y) - 1))) - 1, 1,
          mostRippleLevels))
{
    const int coarsest = 1 << (levels - 1);
    size = (cells + coarsest - 1) / coarsest * coarsest;
}

ivec2 RippleLayout::cornerOf(int level) const
{
    return level == 0 ? ivec2(1) : ivec2(size.x + 3, size.y - 2 * sizeOf(level).y + 2 * level - 1);
}

RippleBed::RippleBed(const WaterMap& map, const RippleLayout& layout, dvec2 corner, double cell, bool follows)
    : weight(layout.imageSize()),
      scale(weight),
      depth(weight),
      absorption(weight),
      flowX(weight),
      flowZ(weight)
{
    const Dispersion& dispersion = Dispersion::of(layout.levels);
    const GridFrame& border = map.border();
    const double absorber = std::min(absorberCells, std::min(layout.size.x, layout.size.y) / 6.0) * cell;
    // Enough to stop a wave as long as the absorber is wide, twice over, on its way in and out.
    const double fullRate = 12 * std::sqrt(gravity * absorber / std::numbers::pi) / absorber;
    const auto within = [](dvec2 point, dvec2 low, dvec2 high) {
        return std::min({point.x - low.x, point.y - low.y, high.x - point.x, high.y - point.y});
    };
    parallelFor(layout.size.y, [&](int y) {
        for (int x = 0; x < layout.size.x; ++x) {
            const dvec2 world = corner + (dvec2(x, y) + 0.5) * cell;
            const WaterSpot spot = map.at(world);
            if (spot.depth() < shallowestWet || !border.contains(world)) {
                continue;
            }
            const double toOpenEdge =
                std::min({spot.inset, map.hasWalls() ? absorber : within(world, border.min, border.max),
                          follows ? within(world, corner, corner + dvec2(layout.size) * cell) : absorber});
            const double into = std::max(1 - toOpenEdge / absorber, 0.0);
            const vec2 flow = map.flowAt(world);
            depth(x + 1, y + 1) = static_cast<float>(spot.depth());
            weight(x + 1, y + 1) =
                std::max(dispersion.weight(0, static_cast<float>(spot.depth() / cell)), leastWeight);
            absorption(x + 1, y + 1) = static_cast<float>(fullRate * into * into);
            flowX(x + 1, y + 1) = flow.x;
            flowZ(x + 1, y + 1) = flow.y;
        }
    });
    const auto moves = [](float speed) { return std::abs(speed) > 1e-3F; };
    flows = {map.flows() && std::ranges::any_of(flowX.values(), moves),
             map.flows() && std::ranges::any_of(flowZ.values(), moves)};
    for (int level = 1; level < layout.levels; ++level) {
        coarsen(layout, level, cell);
    }
    // Leapfrog is stable while the shortest wave turns under 2 radians a step, of which there are 60 a
    // second.
    const double stiffest = 8 * std::ranges::max(weight.values()); // no eigenvalue of K is larger
    substeps = static_cast<int>(std::sqrt(gravity * stiffest / cell) / 60 / 1.2) + 1;
}

/// A coarse cell is wet only if all four of its children are, so no level reaches across land.
void RippleBed::coarsen(const RippleLayout& layout, int level, double cell)
{
    const Dispersion& dispersion = Dispersion::of(layout.levels);
    parallelFor(layout.sizeOf(level).y, [&](int y) {
        for (int x = 0; x < layout.sizeOf(level).x; ++x) {
            const ivec2 child = layout.cornerOf(level - 1) + 2 * ivec2(x, y);
            const auto depthAt = [&](int u, int v) { return depth(child.x + u, child.y + v); };
            if (std::min({depthAt(0, 0), depthAt(1, 0), depthAt(0, 1), depthAt(1, 1)}) == 0) {
                continue;
            }
            constexpr std::array<float, 4> filter{0.125F, 0.375F, 0.375F, 0.125F};
            float wet = 0;
            for (int tap = 0; tap < 16; ++tap) {
                wet += depthAt(tap % 4 - 1, tap / 4 - 1) > 0 ? filter[tap % 4] * filter[tap / 4] : 0;
            }
            const ivec2 at = layout.cornerOf(level) + ivec2(x, y);
            depth(at.x, at.y) = (depthAt(0, 0) + depthAt(1, 0) + depthAt(0, 1) + depthAt(1, 1)) / 4;
            weight(at.x, at.y) =
                std::max(dispersion.weight(level, static_cast<float>(depth(at.x, at.y) / cell)), leastWeight);
            scale(at.x, at.y) = 1 / wet;
        }
    });
}

} // namespace imprint

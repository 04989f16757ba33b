#include "model/project/land.h"

#include "model/core/filters.h"
#include "model/core/recent_cache.h"
#include "model/terrain/sculpt.h"
#include "model/water/water_map.h"

namespace imprint {
namespace {

bool asksForWater(const Splat& splat)
{
    return std::ranges::any_of(splat.layers, [](const Layer& layer) { return layer.rule.water.isLimited(); });
}

ShoreMap shoreOf(const TerrainPtr& terrain, const Waters& waters)
{
    const GridFrame& heights = terrain->field.frame;
    const GridFrame frame =
        GridFrame::covering(heights.min, heights.max, std::clamp(heights.longerSide(), 1025, 2049));
    const WaterMap map(terrain, waters);
    const auto wet = Raster<std::uint8_t>::generate(
        frame.size, [&](int x, int y) { return map.at(frame.toWorld({x, y})).depth() > 0; });
    const Raster<float> toWet = distancesTo(wet, frame.cell());
    const Raster<float> toDry =
        distancesTo(Raster<std::uint8_t>::generate(frame.size, [&](int x, int y) { return wet(x, y) == 0; }),
                    frame.cell());
    const auto halfCell = static_cast<float>(frame.cell().x / 2); // the shore lies between two samples
    return {frame, Raster<float>::generate(frame.size, [&](int x, int y) {
                return wet(x, y) != 0 ? halfCell - toDry(x, y) : toWet(x, y) - halfCell;
            })};
}

} // namespace

Land landOf(const Project& project, bool needsShore)
{
    if (project.waters.empty() || !(needsShore || asksForWater(project.splat))) {
        return {project.terrain};
    }
    static RecentCache<std::pair<TerrainPtr, Waters>, std::shared_ptr<const ShoreMap>> shores(2);
    const Waters waters = project.waters.still();
    return {project.terrain, shores.get({project.terrain, waters}, [&] {
                return std::make_shared<const ShoreMap>(shoreOf(project.terrain, waters));
            })};
}

bool sameRules(const Project& a, const Project& b)
{
    const auto same = [](const Layer& first, const Layer& second) {
        return first.rule == second.rule && first.paths == second.paths && first.hidden == second.hidden;
    };
    const bool looksFar =
        asksForWater(a.splat) || std::ranges::any_of(a.splat.layers, [](const Layer& layer) {
            return layer.rule.curvature.isLimited();
        });
    return (looksFar ? a.terrain == b.terrain : unsculpted(a.terrain) == unsculpted(b.terrain)) &&
           a.splat.frame == b.splat.frame && std::ranges::equal(a.splat.layers, b.splat.layers, same) &&
           (!asksForWater(a.splat) || a.waters.still() == b.waters.still());
}

} // namespace imprint

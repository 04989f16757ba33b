#include "model/water/flow_paint.h"

namespace imprint {
namespace {

constexpr float perUnit = 1000;

} // namespace

FlowPaint FlowPaint::over(const GridFrame& terrain)
{
    return {GridFrame::covering(terrain.min, terrain.max, std::clamp(terrain.longerSide(), 513, 2049))};
}

vec2 FlowPaint::at(dvec2 world, vec2 under) const
{
    if (!frame.contains(world)) {
        return under;
    }
    const vec3 paint =
        bilinear(frame.toGrid(world), [&](int x, int y) { return vec3(texels(x, y)); }) / perUnit;
    return vec2(paint) + (1 - paint.z) * under;
}

void FlowPaint::lay(Region region, const std::function<vec3(int, int)>& paint)
{
    const ivec2 first = glm::max(region.origin, 0);
    const ivec2 last = glm::min(region.origin + region.size, frame.size) - 1;
    for (const ivec2 tile : allTiles(frame.size)) {
        const ivec2 from = glm::max(first, tile * tileSide);
        const ivec2 to = glm::min(last, tile * tileSide + tileSide - 1);
        if (from.x > to.x || from.y > to.y) {
            continue;
        }
        TiledGrid<Texel>::Tile values = texels.tile(tile) ? *texels.tile(tile) : TiledGrid<Texel>::Tile{};
        for (int y = from.y; y <= to.y; ++y) {
            for (int x = from.x; x <= to.x; ++x) {
                const vec3 laid = paint(x, y);
                Texel& texel = values[y % tileSide * tileSide + x % tileSide];
                const vec3 added = vec3(glm::clamp(vec2(laid), vec2(-fastestFlow), vec2(fastestFlow)), 1) *
                                   std::max(laid.z, 0.0F) * perUnit;
                const vec3 left = vec3(texel) * (1 - std::abs(laid.z));
                texel = Texel(laid.z < 0 ? glm::trunc(left) : glm::round(left + added), 0);
            }
        }
        texels.setTile(tile, TiledGrid<Texel>::share(values));
    }
}

const ParamTable<FlowBrush>& flowBrushParams()
{
    static const ParamTable<FlowBrush> table{
        bindParam(
            {"flow.radius", "Radius", "m", {0.05, 5000}, "How far a dab reaches.", ParamRange{0.3, 50}, true},
            &FlowBrush::radius),
        bindParam({"flow.speed",
                   "Speed",
                   "m/s",
                   {0, fastestFlow},
                   "The water runs this fast along the stroke.",
                   ParamRange{0, 4}},
                  &FlowBrush::speed),
        bindParam({"flow.strength", "Strength", "", {0, 1}, "How much one dab covers at its centre."},
                  &FlowBrush::strength)};
    return table;
}

void FlowStroke::extend(dvec2 point, FlowPaint& paint)
{
    const dvec2 reach = glm::max(m_brush.radius / paint.frame.cell(), 1.0);
    for (const PathStop& stop : m_stepper.advanceTo(point)) {
        if (stop.index == 0 && !m_erases) {
            continue; // it has no direction yet
        }
        const dvec2 centre = paint.frame.toGrid(stop.position);
        paint.lay({ivec2(centre - reach), ivec2(2.0 * reach) + 2}, [&](int x, int y) {
            const double cover =
                m_brush.strength * smoothstep(1.0, 0.3, glm::length((dvec2(x, y) - centre) / reach));
            return vec3(stop.heading * m_brush.speed, m_erases ? -cover : cover);
        });
    }
}

} // namespace imprint

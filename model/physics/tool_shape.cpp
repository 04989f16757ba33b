#include "model/physics/tool_shape.h"

#include "model/brush/draw_brush.h"
#include "model/core/filters.h"
#include "model/core/recent_cache.h"

#include <array>

namespace imprint {
namespace {

std::vector<ToolShape::Level> levelsOf(const Raster<float>& profile, float deepest)
{
    constexpr int levelCount = 16;
    std::vector<ToolShape::Level> levels(levelCount);
    const double texelShare = 1.0 / static_cast<double>(profile.values().size());
    for (const float rise : profile.values()) {
        if (rise >= 0) {
            ToolShape::Level& level =
                levels[std::min(static_cast<int>(rise / deepest * levelCount), levelCount - 1)];
            level.rise += rise * texelShare;
            level.share += texelShare;
        }
    }
    std::erase_if(levels, [](const ToolShape::Level& level) { return level.share == 0; });
    for (ToolShape::Level& level : levels) {
        level.rise /= level.share;
    }
    return levels;
}

} // namespace

ToolShapePtr toolShape(const Brush& brush)
{
    const float deepest = brush.deepest();
    const ivec2 texels = brush.reach.size();
    const Raster<float> away = distancesTo(
        Raster<std::uint8_t>::generate(texels, [&](int x, int y) { return brush.reach(x, y) > 0; }),
        brush.texel());
    auto profile = Raster<float>::generate(texels, [&](int x, int y) {
        return brush.reach(x, y) > 0 ? deepest - brush.reach(x, y) : -away(x, y);
    });
    std::vector<ToolShape::Level> levels = levelsOf(profile, deepest);
    return std::make_shared<const ToolShape>(ToolShape{std::move(profile), std::move(levels), brush.size,
                                                       brush.kind, brush.wheelRadius, brush.side});
}

ToolShapePtr sharedTool(const BrushDesign& design)
{
    static RecentCache<BrushDesign, ToolShapePtr> tools(64);
    return tools.get(design, [&] { return toolShape(drawBrush(design)); });
}

ToolShapePtr plateShape(dvec2 size)
{
    return toolShape({Raster<float>({1, 1}, 1), size});
}

} // namespace imprint

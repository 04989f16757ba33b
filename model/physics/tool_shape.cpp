#include "model/physics/tool_shape.h"

#include <array>
#include <deque>
#include <mutex>

namespace imprint {
namespace {

constexpr float farAway = -1e3F;

/// Two sweeps that pass distances on between neighbours: within 8% of the true ones, which a berm does not
/// show.
void measureDistances(Raster<float>& profile, vec2 texel)
{
    const std::array<ivec2, 4> earlier{{{-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};
    const int count = static_cast<int>(profile.values().size());
    for (const int direction : {1, -1}) {
        for (int i = direction > 0 ? 0 : count - 1; i >= 0 && i < count; i += direction) {
            const ivec2 at(i % profile.width(), i / profile.width());
            float& value = profile(at.x, at.y);
            for (const ivec2 step : earlier) {
                const ivec2 from = at + step * direction;
                const float neighbour = std::min(profile.clamped(from.x, from.y), 0.0F);
                value = std::max(value, neighbour - glm::length(vec2(step) * texel));
            }
        }
    }
}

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
    const float deepest = std::ranges::max(brush.reach.values());
    auto profile = Raster<float>::generate(brush.reach.size(), [&](int x, int y) {
        return brush.reach(x, y) > 0 ? deepest - brush.reach(x, y) : farAway;
    });
    measureDistances(profile, vec2(brush.size / dvec2(profile.size())));
    std::vector<ToolShape::Level> levels = levelsOf(profile, deepest);
    return std::make_shared<const ToolShape>(
        ToolShape{std::move(profile), std::move(levels), brush.size, brush.kind, brush.wheelRadius});
}

ToolShapePtr sharedTool(const BrushDesign& design)
{
    constexpr std::size_t remembered = 32;
    static std::deque<std::pair<BrushDesign, ToolShapePtr>> recent;
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    for (const auto& [known, tool] : recent) {
        if (known == design) {
            return tool;
        }
    }
    recent.emplace_front(design, toolShape(generateBrush(design)));
    recent.resize(std::min(recent.size(), remembered));
    return recent.front().second;
}

ToolShapePtr plateShape(dvec2 size)
{
    return toolShape({Raster<float>({1, 1}, 1), size});
}

} // namespace imprint

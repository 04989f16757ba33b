#include "renderer/simulation/tool_store.h"

#include "model/core/error.h"
#include "renderer/simulation/page_table.h"

namespace imprint {
namespace {

constexpr std::size_t capacity = std::size_t{4096} * 4096; // texels
constexpr int treadSide = 256;

/// The underside's slopes to the right and down its image, about 128.
Raster<Rgba8> treadSlopes(const ToolShape& tool)
{
    constexpr double softening = 0.0015; // m; no ground holds a sharper edge
    const auto riseAt = [&](dvec2 uv) {
        uv.y = tool.kind == BrushKind::Roll ? glm::fract(uv.y) : uv.y;
        return std::max(interpolate(tool.profile, uv * dvec2(tool.profile.size()) - 0.5), 0.0F);
    };
    const dvec2 reach = softening / tool.size;
    return Raster<Rgba8>::generate(ivec2(treadSide), [&](int x, int y) {
        const dvec2 uv = (dvec2(x, y) + 0.5) / (1.0 * treadSide);
        const auto encoded = [&](dvec2 step) {
            const double slope = (riseAt(uv + step) - riseAt(uv - step)) / (2 * softening);
            return std::lround(128 + 127 * std::clamp(slope / steepestTread, -1.0, 1.0));
        };
        return Rgba8(encoded({reach.x, 0}), encoded({0, reach.y}), 0, 0);
    });
}

} // namespace

ToolStore::ToolStore(Gpu& gpu)
    : m_gpu(gpu),
      m_profiles(gpu.device(), capacity * sizeof(float), vk::BufferUsageFlagBits::eStorageBuffer),
      m_treads(gpu.createImage({.size = ivec2(treadSide), .arrayLayers = treadLayers}))
{
}

void ToolStore::require(std::span<const ToolShapePtr> tools)
{
    if (tryToAdd(tools)) {
        return;
    }
    m_offsets.clear();
    m_used = 0;
    m_gpu.barrier();
    if (!tryToAdd(tools)) {
        throw Error("the brushes that touch the ground at once hold more than {} texels", capacity);
    }
}

bool ToolStore::tryToAdd(std::span<const ToolShapePtr> tools)
{
    for (const ToolShapePtr& tool : tools) {
        const std::span<const float> profile = tool->profile.values();
        if (m_offsets.contains(tool)) {
            continue;
        }
        if (m_used + profile.size() > capacity) {
            return false;
        }
        m_gpu.upload(m_profiles, profile, m_used * sizeof(float));
        m_offsets.emplace(tool, static_cast<int>(m_used));
        m_used += profile.size();
    }
    return true;
}

int ToolStore::treadOf(const ToolShapePtr& tool)
{
    const auto layer =
        static_cast<std::uint32_t>(std::ranges::find(m_treadTools, tool) - m_treadTools.begin());
    constexpr double coarsestUseful = 0.006; // m a texel; a whole turn of a wheel has more
    const bool hasNoDetail =
        area(tool->profile.size()) == 1 || std::max(tool->size.x, tool->size.y) > coarsestUseful * treadSide;
    if (layer == treadLayers || hasNoDetail) {
        return 0;
    }
    if (layer == m_treadTools.size()) {
        m_treadTools.push_back(tool);
        m_gpu.upload(m_treads, {ImagePiece(treadSlopes(*tool), ivec2(0), 0, layer)});
    }
    return static_cast<int>(layer);
}

} // namespace imprint

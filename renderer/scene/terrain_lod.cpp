#include "renderer/scene/terrain_lod.h"

#include <glm/gtc/matrix_access.hpp>

#include <array>
#include <bit>

namespace imprint {
namespace {

constexpr int blockSide = 8; // cells, at the pyramid's finest level

template <class Range>
vec2 rangeOver(ivec2 first, int count, const Range& rangeAt)
{
    vec2 range = rangeAt(first.x, first.y);
    for (int y = first.y; y < first.y + count; ++y) {
        for (int x = first.x; x < first.x + count; ++x) {
            range = {std::min(range.x, rangeAt(x, y).x), std::max(range.y, rangeAt(x, y).y)};
        }
    }
    return range;
}

class Selector {
public:
    Selector(const GridFrame& frame, const HeightPyramid& pyramid, const LodView& view)
        : m_frame(frame), m_pyramid(pyramid), m_view(view), m_cell(std::max(frame.cell().x, frame.cell().y))
    {
        const auto row = [&](int index) { return glm::row(view.viewProjection, index); };
        m_planes = {row(3) + row(0), row(3) - row(0), row(3) + row(1), row(3) - row(1)};
    }

    /// A square is drawn whole unless it comes within the range of the next finer level.
    void visit(dvec2 corner, double side)
    {
        if (corner.x >= m_frame.size.x - 1 || corner.y >= m_frame.size.y - 1) {
            return;
        }
        const dvec2 low = m_frame.toWorld(corner) - planar(m_view.eye);
        const dvec2 high = m_frame.toWorld(corner + side) - planar(m_view.eye);
        const dvec2 heights = dvec2(m_pyramid.range(corner, side)) - m_view.eye.y;
        if (!isVisible(
                {{low.x, heights.x - m_view.relief, low.y}, {high.x, heights.y + m_view.relief, high.y}})) {
            return;
        }
        const double distance = glm::length(dvec3(glm::clamp(dvec2(0), low, high), m_view.clearance));
        const double spacing = side / m_view.patchQuads;
        const double range = patchRangeInSides * side * m_cell;
        if (distance >= range / 2 || spacing * m_cell <= m_view.finestSpacing) {
            m_patches.emplace_back(distance, TerrainPatch{corner, spacing, range});
            return;
        }
        for (const dvec2 quarter : {dvec2(0, 0), dvec2(1, 0), dvec2(0, 1), dvec2(1, 1)}) {
            visit(corner + quarter * side / 2.0, side / 2);
        }
    }

    std::vector<TerrainPatch> nearestFirst()
    {
        std::ranges::stable_sort(m_patches, {}, [](const auto& entry) { return entry.first; });
        std::vector<TerrainPatch> patches;
        std::ranges::transform(m_patches, std::back_inserter(patches),
                               [](const auto& entry) { return entry.second; });
        return patches;
    }

private:
    bool isVisible(const Bounds& box) const
    {
        return std::ranges::all_of(m_planes, [&](const dvec3& inward) {
            return glm::dot(inward, glm::mix(box.min, box.max, glm::greaterThan(inward, dvec3(0)))) >= 0;
        });
    }

    const GridFrame& m_frame;
    const HeightPyramid& m_pyramid;
    const LodView& m_view;
    double m_cell;
    std::array<dvec3, 4> m_planes{}; // through the eye
    std::vector<std::pair<double, TerrainPatch>> m_patches;
};

} // namespace

HeightPyramid::HeightPyramid(const Raster<float>& heights)
{
    m_levels.emplace_back((heights.size() - 2) / blockSide + 1);
    while (area(m_levels.back().size()) > 1) {
        m_levels.emplace_back((m_levels.back().size() + 1) / 2);
    }
    refresh(heights, {ivec2(0), heights.size()});
}

void HeightPyramid::refresh(const Raster<float>& heights, Region part)
{
    // A sample on a block's edge belongs to the block before it too.
    ivec2 first = glm::max(part.origin - 1, 0) / blockSide;
    ivec2 last = glm::min((part.origin + part.size - 1) / blockSide, m_levels.front().size() - 1);
    for (std::size_t level = 0; level < m_levels.size(); ++level, first /= 2, last /= 2) {
        const auto sampleAt = [&](int u, int v) { return vec2(heights.clamped(u, v)); };
        const auto finerAt = [&](int u, int v) { return m_levels[level - 1].clamped(u, v); };
        parallelFor(last.y - first.y + 1, [&](int row) {
            for (ivec2 at = first + ivec2(0, row); at.x <= last.x; ++at.x) {
                m_levels[level](at.x, at.y) = level == 0 ? rangeOver(at * blockSide, blockSide + 1, sampleAt)
                                                         : rangeOver(at * 2, 2, finerAt);
            }
        });
    }
}

vec2 HeightPyramid::range(dvec2 corner, double side) const
{
    const int level = std::clamp(std::ilogb(side / blockSide), 0, static_cast<int>(m_levels.size()) - 1);
    const ivec2 block = ivec2(corner) / (blockSide << level);
    return m_levels[level].clamped(block.x, block.y);
}

std::vector<TerrainPatch> selectPatches(const GridFrame& frame, const HeightPyramid& pyramid,
                                        const LodView& view)
{
    // Starting from sixteenths of the terrain keeps its outline from afar. Their range is endless, since no
    // coarser level follows.
    const double whole = std::bit_ceil(static_cast<unsigned>(frame.longerSide() - 1));
    const double side = whole / 4;
    Selector selector(frame, pyramid, view);
    for (int y = 0; y < 4; ++y) {
        for (int x = 0; x < 4; ++x) {
            selector.visit(dvec2(x, y) * side, side);
        }
    }
    std::vector<TerrainPatch> patches = selector.nearestFirst();
    for (TerrainPatch& patch : patches) {
        patch.range = patch.spacing * view.patchQuads == side ? 1e30 : patch.range;
    }
    return patches;
}

} // namespace imprint

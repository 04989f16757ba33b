#pragma once

#include "model/brush/brush.h"
#include "model/core/grid_frame.h"

namespace imprint {

/// Gathers how much of each texel of a brush something covers, from 0 to 1, and then changes the brush by
/// that. On a roll it wraps around. Its cost follows the area that is covered.
class Canvas {
public:
    explicit Canvas(Brush& brush) : m_brush(brush), m_cover(brush.reach.size()), m_low(m_cover.size()) {}

    /// Adds `share(at)`, which is 0 farther than `half` from `centre`. `at` counts from there; all are in m.
    template <class Share>
    void add(dvec2 centre, dvec2 half, const Share& share)
    {
        constexpr int rowsPerRun = 64;
        const int rows = m_cover.height();
        const dvec2 texel = m_brush.texel();
        const dvec2 texels(m_cover.size());
        const bool wraps = m_brush.kind == BrushKind::Roll;
        dvec2 middle = (m_brush.size / 2.0 + dvec2(centre.x, -centre.y)) / texel - 0.5;
        middle.y = wraps ? glm::mod(middle.y, texels.y) : middle.y;
        const dvec2 beyond(0, wraps ? mostLaps * rows : 0);
        const ivec2 first(glm::clamp(glm::ceil(middle - half / texel), -beyond, texels));
        const ivec2 last(glm::clamp(glm::floor(middle + half / texel), dvec2(-1), texels + beyond - 1.0));
        m_low = glm::min(m_low, {first.x, wraps ? 0 : first.y});
        m_high = glm::max(m_high, {last.x, wraps ? rows - 1 : last.y});
        parallelRuns(
            std::clamp(last.y - first.y + 1, 0, rows), rowsPerRun, [&](std::size_t begin, std::size_t end) {
                for (auto offset = static_cast<int>(begin); offset < static_cast<int>(end); ++offset) {
                    for (int y = first.y + offset; y <= last.y; y += rows) {
                        const std::span<float> row = m_cover.row((y % rows + rows) % rows);
                        for (int x = first.x; x <= last.x; ++x) {
                            row[x] = std::max(row[x],
                                              share(vec2((dvec2(x, y) - middle) * dvec2(texel.x, -texel.y))));
                        }
                    }
                }
            });
    }

    /// Has the next apply() reach the texels that nothing covers too.
    void includeAll()
    {
        m_low = ivec2(0);
        m_high = m_cover.size() - 1;
    }

    /// Replaces each reach with `change(reach, cover, x, y)`, and starts again.
    template <class Change>
    void apply(const Change& change)
    {
        for (int y = m_low.y; y <= m_high.y; ++y) {
            for (int x = m_low.x; x <= m_high.x; ++x) {
                float& reach = m_brush.reach(x, y);
                reach = std::max(change(reach, std::exchange(m_cover(x, y), 0), x, y), 0.0F);
            }
        }
        m_low = m_cover.size();
        m_high = ivec2(-1);
    }

    const Brush& brush() const { return m_brush; }

private:
    static constexpr double mostLaps = 8;

    Brush& m_brush;
    Raster<float> m_cover;
    ivec2 m_low;
    ivec2 m_high{-1};
};

} // namespace imprint

#include "model/splat/paint_tip.h"

#include "model/core/filters.h"

namespace imprint {

PaintTip::PaintTip(const Raster<float>& cover, dvec2 size, bool repeats)
    : m_levels{cover}, m_half(size / (repeats ? size.x : std::max(size.x, size.y))), m_repeats(repeats)
{
    while (m_levels.back().width() > 2) {
        m_levels.push_back(resampled(m_levels.back(), (m_levels.back().size() + 1) / 2));
    }
}

std::size_t PaintTip::levelFor(double radius) const
{
    const auto isTooCoarse = [&](const Raster<float>& level) {
        return level.width() < 1.5 * radius * m_half.x;
    };
    return std::find_if(m_levels.begin() + 1, m_levels.end(), isTooCoarse) - m_levels.begin() - 1;
}

float PaintTip::cover(std::size_t level, vec2 at, float travelled) const
{
    if (std::abs(at.x) > m_half.x || std::abs(at.y) > (m_repeats ? 1 : m_half.y)) {
        return 0;
    }
    vec2 uv = 0.5F + vec2(at.x, -at.y - (m_repeats ? travelled : 0)) / (2.0F * m_half);
    uv.y = m_repeats ? glm::fract(uv.y) : uv.y;
    return interpolate(m_levels[level], uv * vec2(m_levels[level].size()) - 0.5F);
}

} // namespace imprint

#pragma once

#include "model/core/raster.h"

#include <memory>

namespace imprint {

/// A shape to paint with, in place of a round dab. Its top row points along the stroke.
class PaintTip {
public:
    /// `cover` runs from 0 to 1, over a rectangle of `size`. One that `repeats` is laid end to end along the
    /// stroke, as a tread is.
    PaintTip(const Raster<float>& cover, dvec2 size, bool repeats);

    /// The level of detail for a dab whose radius is this many splat texels.
    std::size_t levelFor(double radius) const;

    /// `at` is to the right of and ahead of the dab's centre, which is `travelled` along the stroke; all in
    /// radii.
    float cover(std::size_t level, vec2 at, float travelled) const;

    /// How far its corners are from its centre, in radii.
    double reach() const { return glm::length(dvec2(m_half.x, m_repeats ? 1 : m_half.y)); }

private:
    std::vector<Raster<float>> m_levels; // each half as fine as the last
    vec2 m_half;                         // in radii
    bool m_repeats;
};
using PaintTipPtr = std::shared_ptr<const PaintTip>;

} // namespace imprint

#pragma once

#include "model/core/math.h"

#include <limits>

namespace imprint {

/// The corners of a box that grows to hold what it is given. It starts inside out, so that it holds nothing.
template <class Point>
struct Box {
    Point low{std::numeric_limits<typename Point::value_type>::max()};
    Point high{std::numeric_limits<typename Point::value_type>::lowest()};

    /// Grows to hold all within `reach` of `point`, along each axis.
    void include(Point point, typename Point::value_type reach = 0)
    {
        low = glm::min(low, point - reach);
        high = glm::max(high, point + reach);
    }

    bool empty() const { return low.x > high.x; }
    Point size() const { return high - low; }
    Point centre() const { return (low + high) / Point(2); }
};

template <class Points>
auto boxAround(const Points& points)
{
    Box<typename Points::value_type> box;
    for (const auto& point : points) {
        box.include(point);
    }
    return box;
}

} // namespace imprint

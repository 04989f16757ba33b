#pragma once

#include "model/core/math.h"

#include <optional>
#include <vector>

namespace imprint {

struct PathStop {
    dvec2 position{0};
    dvec2 heading{0, -1}; // unit; north until the path has a direction
    double distance = 0;  // m along the path
    int index = 0;
};

/// Places stops at even distances along a path that arrives point by point. Unspent distance carries over,
/// so the stops do not depend on how finely the path is reported.
class PathStepper {
public:
    explicit PathStepper(double spacing) : m_spacing(spacing) {}

    /// The stops on the line to `point`. The path's first point is a stop of its own.
    std::vector<PathStop> advanceTo(dvec2 point);

private:
    double m_spacing;
    std::optional<dvec2> m_position;
    double m_travelled = 0;
    int m_nextIndex = 1;
};

} // namespace imprint

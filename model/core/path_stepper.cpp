#include "model/core/path_stepper.h"

#include "model/core/error.h"
#include "model/core/limits.h"

#include <utility>

namespace imprint {

std::vector<PathStop> PathStepper::advanceTo(dvec2 point)
{
    const std::optional<dvec2> from = std::exchange(m_position, point);
    if (!from) {
        return {{.position = point}};
    }
    const double length = glm::distance(*from, point);
    if (length == 0) {
        return {};
    }
    if (length / m_spacing > static_cast<double>(limits::dabsPerLine)) {
        throw Error("a line of {:g} m at a spacing of {:g} m takes more than {} steps", length, m_spacing,
                    limits::dabsPerLine);
    }
    const dvec2 heading = (point - *from) / length;
    const double reach = m_travelled + length + m_spacing * 1e-6; // a stop on the end survives rounding
    std::vector<PathStop> stops;
    for (; m_nextIndex * m_spacing <= reach; ++m_nextIndex) {
        const double distance = m_nextIndex * m_spacing;
        stops.push_back({*from + heading * (distance - m_travelled), heading, distance, m_nextIndex});
    }
    m_travelled += length;
    return stops;
}

} // namespace imprint

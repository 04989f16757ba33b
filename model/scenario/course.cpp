#include "model/scenario/course.h"

#include "model/scenario/fixed_clock.h"

namespace imprint {

Course::Course(ActorSpecPtr spec) : m_spec(std::move(spec)), m_distances{0}
{
    for (std::size_t index = 1; index < m_spec->path.size(); ++index) {
        m_distances.push_back(m_distances.back() +
                              glm::distance(m_spec->path[index - 1], m_spec->path[index]));
    }
}

double Course::end() const
{
    return m_spec->times.empty() ? m_spec->time + m_distances.back() / m_spec->speed : m_spec->times.back();
}

std::optional<PathStop> Course::at(double time) const
{
    constexpr double instant = 1e-6; // s; absorbs rounding in times that fall on a step
    if (m_spec->path.empty() || time < m_spec->start() - instant ||
        (time > end() + instant && !m_spec->unfinished)) {
        return std::nullopt;
    }
    if (m_spec->times.empty()) {
        return along(std::clamp((time - m_spec->time) * m_spec->speed, 0.0, m_distances.back()));
    }
    const auto index = std::ranges::upper_bound(m_spec->times, time + instant) - m_spec->times.begin() - 1;
    return PathStop{m_spec->path[index], {0, 0}, m_distances[index]};
}

std::optional<PathStop> Course::along(double distance) const
{
    if (distance > m_distances.back()) {
        return std::nullopt;
    }
    if (m_distances.back() == 0) {
        return PathStop{m_spec->path.front(), {0, 0}};
    }
    const auto next = distance > 0 ? std::ranges::lower_bound(m_distances, distance)
                                   : std::ranges::upper_bound(m_distances, 0.0);
    const auto index = next - m_distances.begin();
    const dvec2 heading = (m_spec->path[index] - m_spec->path[index - 1]) / (*next - *std::prev(next));
    return PathStop{m_spec->path[index] - heading * (*next - distance), heading, distance};
}

} // namespace imprint

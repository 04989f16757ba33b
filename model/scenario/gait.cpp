#include "model/scenario/gait.h"

namespace imprint {

Gait Gait::walking(ToolShapePtr foot, double mass, double stride, double stance)
{
    return {std::move(foot), mass, stride, stance, true};
}

Gait Gait::continuous(ToolShapePtr tool, double mass)
{
    const double spacing = tool->kind == BrushKind::Roll ? Contact::rollStrip / 2 : tool->size.y / 8;
    return {std::move(tool), mass, spacing};
}

Contact Gait::contactAt(const PathStop& stop) const
{
    const bool left = alternates && stop.index % 2 == 1;
    const dvec2 position = stop.position + rightOf(stop.heading) * (left ? -stance : stance) / 2.0;
    return {tool, position, stop.heading, mass, left, stop.distance};
}

std::vector<Contact> Trail::advanceTo(dvec2 point)
{
    std::vector<Contact> contacts;
    const std::vector<PathStop> stops = m_stepper.advanceTo(point);
    if (m_waiting) {
        constexpr double clearMove = 0.05; // m; less is the hand's tremor
        const dvec2 moved = point - m_waiting->position;
        if (glm::length(moved) > 0 && (!stops.empty() || glm::length(moved) >= clearMove)) {
            contacts = finish(glm::normalize(moved));
        }
    }
    for (const PathStop& stop : stops) {
        if (stop.index == 0) {
            m_waiting = stop;
        } else {
            contacts.push_back(m_gait.contactAt(stop));
        }
    }
    return contacts;
}

std::vector<Contact> Trail::finish(dvec2 heading)
{
    if (!m_waiting) {
        return {};
    }
    PathStop first = *m_waiting;
    first.heading = heading;
    m_waiting.reset();
    return {m_gait.contactAt(first)};
}

} // namespace imprint

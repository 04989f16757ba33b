#pragma once

#include "model/core/path_stepper.h"
#include "model/scenario/contact.h"

namespace imprint {

/// How a tool meets the ground along a path. Actors and the pointer both move by one.
struct Gait {
    ToolShapePtr tool;
    double mass = 0;
    double spacing = 0; // m between contacts
    double stance = 0;  // m between the left and right tracks; 0 for a single one
    bool alternates = false;

    /// Left and right feet in turn, starting with the right.
    static Gait walking(ToolShapePtr foot, double mass, double stride, double stance);

    /// One unbroken track: a stamp is dragged, a roll rolls.
    static Gait continuous(ToolShapePtr tool, double mass);

    Contact contactAt(const PathStop& stop) const;
};

/// Follows a path that arrives point by point, such as the pointer's.
class Trail {
public:
    explicit Trail(Gait gait) : m_gait(std::move(gait)), m_stepper(m_gait.spacing) {}

    /// The first contact waits until the path shows which way it goes.
    std::vector<Contact> advanceTo(dvec2 point);

    /// The first contact, facing `heading`, if the path ended before it had a direction.
    std::vector<Contact> finish(dvec2 heading);

private:
    Gait m_gait;
    PathStepper m_stepper;
    std::optional<PathStop> m_waiting;
};

} // namespace imprint

#pragma once

#include "model/core/path_stepper.h"
#include "model/scenario/actor_spec.h"

namespace imprint {

/// Where an actor's path has it at any time. Recorded input looks only backward, so it replays as it was
/// made.
class Course {
public:
    explicit Course(ActorSpecPtr spec);

    /// No value before its start, or after its end.
    std::optional<PathStop> at(double time) const;
    /// In s; that of its last point, while it is being recorded.
    double end() const;

    /// The point `distance` m along the path, which must have one; no value past its end.
    std::optional<PathStop> along(double distance) const;

private:
    ActorSpecPtr m_spec;
    std::vector<double> m_distances; // of each point
};

} // namespace imprint

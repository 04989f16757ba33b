#pragma once

#include "model/scenario/gait.h"

#include <span>

namespace imprint {

/// Something that touches the ground on a schedule: contact i comes down at `start + i * interval`, and stays
/// for `hold` seconds. Any moment can be asked for without playing up to it.
struct Actor {
    std::vector<Contact> contacts;
    double start = 0;
    double interval = 1;
    double hold = 0;

    static Actor press(ToolShapePtr tool, dvec2 at, double mass, double start, double hold);
    static Actor onPath(const Gait& gait, std::span<const dvec2> path, double speed, double start);

    /// The contacts that are down at some time during `step`, which runs from its own time to the next one's.
    std::span<const Contact> during(std::int64_t step) const;
};

} // namespace imprint

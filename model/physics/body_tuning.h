#pragma once

#include "model/physics/floating_body.h"

namespace imprint {

/// How deep its lowest point lies when it floats upright, in m.
double draftOf(const FloatingBody& body);

/// How far above its rest a body is let go to measure its settling, in m.
double settlingLift(const FloatingBody& body);

/// The seconds that bobbing takes to die down to a twentieth, in calm water. Infinite for a body that sinks,
/// or that takes over two minutes.
double settlingTime(const BodySpec& body, const WaterMaterial& water);

/// `body` with the density that gives this draft, and with ballast if it would not stay upright there.
BodySpec withDraft(BodySpec body, const WaterMaterial& water, double draft);

/// `body` with the damping that gives this settling time. Throws an Error that gives the nearest, if none
/// does.
BodySpec withSettlingTime(BodySpec body, const WaterMaterial& water, double seconds);

/// The righting arm in m about its long axis, from 0 to 180 degrees in even steps.
std::vector<double> rightingCurve(const FloatingBody& body, int steps, const CentreOfLift& centreOfLift = {});

} // namespace imprint

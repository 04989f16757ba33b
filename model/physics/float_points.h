#pragma once

#include "model/physics/floating_body.h"

namespace imprint {

/// One of the few points by which an engine's script floats a body. It pushes up with
/// `force * clamp(depth / fullDepth, 0, 1)`.
struct FloatPoint {
    dvec3 at{0};          // m from the centre of the bounding box
    double fullDepth = 0; // m
    double force = 0;     // N
};

struct FloatPointFit {
    std::vector<FloatPoint> points;
    // Root-mean-square gaps to the full hull, as shares of its own: in lift, over half the draft or freeboard
    // either way; and in the righting moment, up to `fittedTilt`.
    double liftError = 0;
    double rollError = 0;
    double pitchError = 0;

    static constexpr double fittedTilt = 20; // degrees
};

constexpr ParamRange floatPointRows{2, 8};

/// `rows` pairs of points along the hull, which float it at the same draft and as nearly as stiffly as they
/// can.
FloatPointFit fitFloatPoints(const FloatingBody& body, double waterDensity, int rows);

/// As the points float the body. Both must outlive it.
CentreOfLift centreOfLiftOf(const FloatingBody& body, const std::vector<FloatPoint>& points);

} // namespace imprint

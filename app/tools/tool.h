#pragma once

#include "renderer/scene/overlay.h"

#include <memory>

namespace imprint {

/// The pointer, on the ground.
struct Pointer {
    dvec2 position{0};
    dvec2 viewHeading{0, -1}; // where the camera faces, seen from above
    bool inverted = false;    // Ctrl is down, or the pen is turned round
    bool straight = false;    // Shift is down
    double pressure = 1;
};

/// Lives for one drag. Exactly one of finish() and cancel() ends it.
class Gesture {
public:
    virtual ~Gesture() = default;

    virtual void moveTo(const Pointer& pointer) = 0;
    virtual void finish() = 0;
    virtual void cancel() = 0;
};

class Tool {
public:
    virtual ~Tool() = default;

    /// The caller then moves the gesture to the pointer.
    virtual std::unique_ptr<Gesture> begin(const Pointer& pointer) = 0;

    virtual Overlay cursor(const Pointer& pointer) const = 0;
};

} // namespace imprint

#pragma once

#include "model/project/view_settings.h"
#include "model/terrain/height_field.h"

namespace imprint {

/// A camera that orbits a target. Angles are in degrees, as in Viewpoint.
struct Camera {
    dvec3 target{0};
    double heading = 0;
    double pitch = 35;
    double distance = 10;

    /// Of half the vertical field of view, 50°.
    static constexpr double tanHalfView = 0.46630766;

    static Camera at(const Viewpoint& viewpoint, const HeightField& field);
    Viewpoint viewpoint(const HeightField& field) const;

    dvec3 forward() const { return compassDirection(heading, -pitch); }
    dvec3 right() const { return compassDirection(heading + 90, 0); }
    dvec3 up() const { return glm::cross(right(), forward()); }
    dvec3 eye() const { return target - forward() * distance; }

    /// From positions relative to the eye to Vulkan's clip space, with reversed depth and no far plane.
    glm::dmat4 viewProjection(double aspect) const;

    /// `screen` runs from -1 to 1, with y down.
    Ray rayThrough(dvec2 screen, double aspect) const;

    bool operator==(const Camera&) const = default;
};

} // namespace imprint

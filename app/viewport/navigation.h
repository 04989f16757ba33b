#pragma once

#include "renderer/scene/camera.h"

namespace imprint {

/// Turns the camera about its target. `degrees` are heading and pitch.
Camera orbited(Camera camera, dvec2 degrees);

/// The same about its eye.
Camera turned(const Camera& camera, dvec2 degrees);
/// Slides the camera so that what is `depth` m ahead follows the pointer. `motion` is in half view heights.
Camera panned(Camera camera, dvec2 motion, double depth);

/// Scales the camera's distance from `pivot` by `factor`; the pivot keeps its place on the screen.
Camera zoomed(Camera camera, const dvec3& pivot, double factor);

/// Lifts the camera out of the ground.
Camera aboveGround(Camera camera, const HeightField& field);

/// The same view, with the target on the ground in its middle, so that the next orbit turns about that.
Camera retargeted(Camera camera, const HeightField& field);

} // namespace imprint

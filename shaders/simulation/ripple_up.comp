#version 450
// Adds a coarse level's acceleration to that of the levels above it.
#include "simulation/ripple_pass.glsl"

void main()
{
    if (isOutside()) {
        return;
    }
    ivec2 at = corner + ownCell();
    store(at, accelerationLayer,
          load(at, scaleLayer) * accelerationAt(at, load(at, weightLayer), load(at, coarseLayer)));
}

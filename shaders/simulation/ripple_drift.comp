#version 450
// Carries heights and foam along one axis, with the current and with the window as it moves.
#include "simulation/ripple_pass.glsl"

void main()
{
    if (isOutside()) {
        return;
    }
    int axis = to.w;
    float cellsPerSpeed = amounts.x;
    float windowShift = amounts.y;

    ivec2 at = corner + ownCell();
    float source = windowShift - cellsPerSpeed * load(at, flowLayer + axis);
    vec4 weights = carryingWeights(fract(source));
    vec3 carried = vec3(0.0);
    [[unroll]] for (int tap = 0; tap < 4; ++tap) {
        ivec2 other =
            clamp(at + ivec2(1 - axis, axis) * (int(floor(source)) + tap - 1), corner - 1, corner + size);
        carried += weights[tap] * vec3(load(other, from.x), load(other, from.y), load(other, from.z));
    }
    // Between the two halves of a shift, the bed is already that of the new place.
    carried *= otherCorner.x != 0 || load(at, weightLayer) > 0.0 ? 1.0 : 0.0;
    store(at, to.x, carried.x);
    store(at, to.y, carried.y);
    store(at, to.z, max(carried.z, 0.0));
}

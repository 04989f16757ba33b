#version 450
// Moves the surface on by one step, writing over the heights of a step ago.
#include "simulation/ripple_pass.glsl"

void main()
{
    if (isOutside()) {
        return;
    }
    float pullPerUnit = amounts.x; // g dt² / cell
    float kept = amounts.y;
    float seconds = intBitsToFloat(to.w);

    ivec2 at = corner + ownCell();
    float weight = load(at, weightLayer);
    float now = load(at, from.x);
    float pull = pullPerUnit * accelerationAt(at, weight, now);
    float next = advanced(now, load(at, from.y), pull, kept / (1.0 + seconds * load(at, absorptionLayer)));
    store(at, from.y, weight > 0.0 ? next : 0.0);
}

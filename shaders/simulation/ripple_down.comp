#version 450
// Halves the heights of one level into the next.
#include "simulation/ripple_pass.glsl"

void main()
{
    if (isOutside()) {
        return;
    }
    float sum = 0.0;
    [[unroll]] for (int tap = 0; tap < 16; ++tap) {
        sum += halving[tap & 3] * halving[tap >> 2] *
               load(otherCorner + 2 * ownCell() + ivec2(tap & 3, tap >> 2) - 1, from.w);
    }
    store(corner + ownCell(), coarseLayer, sum * load(corner + ownCell(), scaleLayer));
}

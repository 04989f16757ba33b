#version 450
// Every few steps: breaks waves that are too high, makes and fades foam, and tells whether anything still
// moves.
#include "simulation/ripple_pass.glsl"

layout(binding = 3, std430) buffer Answers
{
    uint isAwake;
    float probed[];
}
answers;

void main()
{
    if (isOutside()) {
        return;
    }
    float foamKept = amounts.x;
    float calmBelow = amounts.y; // m
    float cellSize = intBitsToFloat(to.w);

    ivec2 at = corner + ownCell();
    float now = load(at, from.x);
    float before = load(at, from.y);
    vec4 near = around(at, from.x);
    float depth = load(at, depthLayer);
    float standing = unbroken(now, depth);
    float foam = foamKept *
                 min(load(at, from.z) + foamOf(length(near.xz - near.yw) / (2.0 * cellSize), standing), 1.5);
    store(at, to.x, now * standing);
    store(at, to.y, before * standing);
    store(at, to.z, depth > 0.0 ? foam : 0.0);
    if (abs(now) + 20.0 * abs(now - before) > calmBelow || foam > 0.03) {
        answers.isAwake = 1;
    }
}

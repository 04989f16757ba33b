#version 450
// Turns a patch into a form that filtered taps can shade: its slopes, foam and curvature; and then its
// height.
#include "simulation/ripple_pass.glsl"

layout(binding = 5, rgba16f) writeonly uniform image2DArray view;

void main()
{
    if (isOutside()) {
        return;
    }
    float cellSize = amounts.x;
    float fadingCells = amounts.y; // toward the edges of a window that follows the action

    ivec2 at = corner + ownCell();
    float height = load(at, from.x);
    // Level across a shore, rather than a step down to the land's 0.
    vec4 near = mix(vec4(height), around(at, from.x), greaterThan(around(at, weightLayer), vec4(0.0)));
    ivec2 toEdge = min(ownCell(), size - 1 - ownCell());
    float shown = load(at, weightLayer) > 0.0 ? min(float(min(toEdge.x, toEdge.y)) / fadingCells, 1.0) : 0.0;
    float curvature = dot(near - height, vec4(1.0)) / (cellSize * cellSize);
    imageStore(view, ivec3(ownCell(), to.w),
               shown * vec4((near.xz - near.yw) / (2.0 * cellSize), load(at, from.z), curvature));
    imageStore(view, ivec3(ownCell(), to.w + mostRipplePatches), vec4(shown * height));
}

#version 450
// Adds the step's sources, at rest, to the groups of cells that they reach.
#include "simulation/ripple_pass.glsl"

struct Source {
    vec2 added; // in cells
    vec2 removed;
    float addedHeight;
    float removedHeight;
    float sharpness;
    float floor;
    float foam;
};

layout(binding = 1, std430) readonly buffer Sources
{
    Source at[];
}
sources;

// The group's first cell, and a bit for each of 64 sources that reaches it.
#ifdef PLAIN
ivec4 ownGroup()
{
    return ivec4(otherCorner + ivec2(gl_WorkGroupID.xy) * rippleGroupSide, to.w, 0);
}
#else
layout(binding = 2, std430) readonly buffer Groups
{
    ivec4 groups[];
};

ivec4 ownGroup()
{
    return groups[otherCorner.x + gl_WorkGroupID.x];
}
#endif

void main()
{
    ivec4 group = ownGroup();
    ivec2 cell = group.xy + ivec2(gl_LocalInvocationID.xy);
    vec2 gain = vec2(0.0); // height and foam
    for (int word = 0; word < 2; ++word) {
        for (int left = group[2 + word]; left != 0; left &= left - 1) {
            Source source = sources.at[32 * word + findLSB(left)];
            gain += vec2(source.addedHeight, source.foam) *
                    bump(vec2(cell) + 0.5 - source.added, source.sharpness, source.floor);
            gain.x -= source.removedHeight *
                      bump(vec2(cell) + 0.5 - source.removed, source.sharpness, source.floor);
        }
    }
    ivec2 at = corner + min(cell, size);
    if (load(at, weightLayer) > 0.0) {
        store(at, from.x, load(at, from.x) + gain.x);
        store(at, from.y, load(at, from.y) + gain.x);
        store(at, from.z, min(load(at, from.z) + gain.y, 1.5));
    }
}

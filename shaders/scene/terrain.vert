#version 450
// One square patch of the terrain. Toward the end of its range every other vertex slides onto its
// neighbour, so the patch meets the next coarser one exactly.
#include "scene/frame.glsl"
#include "scene/prints.glsl"

layout(location = 0) in vec4 square; // corner x and y and vertex spacing, in samples; then its range in m
layout(location = 0) out vec3 position;

// Free of heights, so that steep ground cannot put patches more than one level apart.
float detailDistance(vec2 grid)
{
    return length(vec3(gridToEye(grid), frame.clearance));
}

void main()
{
    ivec2 vertex = ivec2(gl_VertexIndex % (frame.patchQuads + 1), gl_VertexIndex / (frame.patchQuads + 1));
    precise vec2 grid = square.xy + vec2(vertex) * square.z;
    float morph = clamp((detailDistance(grid) / square.w - 0.81) / 0.18, 0.0, 1.0);
    grid -= vec2(vertex & 1) * square.z * morph;
    grid = min(grid, vec2(frame.lastSample - frame.eyeSample));

    vec2 planar = gridToEye(grid);
    float displaced = 1.0 - smoothstep(0.5 * frame.printsReach, frame.printsReach, detailDistance(grid));
    position = vec3(planar.x, terrainHeight(grid) + displaced * printAt(planar).height, planar.y);
    gl_Position = frame.viewProjection * vec4(position, 1.0);
}

#version 450
#include "scene/frame.glsl"

// Five numbers a corner: its place, with X and Z from the terrain's first sample, and its UV.
layout(binding = 19, std430) readonly buffer Corners
{
    float corners[];
};

layout(location = 0) out vec3 position;
layout(location = 1) out vec4 onMesh;

void main()
{
    int at = 5 * gl_VertexIndex;
    vec2 planar = vec2(corners[at], corners[at + 2]) + gridToEye(-vec2(frame.eyeSample));
    position = vec3(planar.x, corners[at + 1] - frame.eyeHeight, planar.y);
    onMesh = vec4(corners[at + 3], 1.0 - corners[at + 4], gl_VertexIndex % 3 > 0, gl_VertexIndex % 3 > 1);
    gl_Position = frame.viewProjection * vec4(position, 1.0);
}

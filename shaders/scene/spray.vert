#version 450
// One drop, as a square that faces the eye.
#include "scene/frame.glsl"

layout(location = 0) in vec4 drop; // its place relative to the eye, and its radius in m
layout(location = 0) out vec2 corner;

const vec2 corners[6] = {{-1, -1}, {-1, 1}, {1, -1}, {1, -1}, {-1, 1}, {1, 1}};

void main()
{
    corner = corners[gl_VertexIndex];
    gl_Position =
        frame.viewProjection *
        vec4(drop.xyz + drop.w * (normalize(frame.right) * corner.x + normalize(frame.up) * corner.y), 1.0);
}

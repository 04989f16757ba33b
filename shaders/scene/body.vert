#version 450
#include "scene/frame.glsl"

// A corner in the unit cube, and then its normal.
layout(binding = 17, std430) readonly buffer Corners
{
    vec4 corners[];
};

layout(location = 0) in vec4 centre;      // relative to the eye; then its waterline, in its own frame
layout(location = 1) in vec4 orientation; // a quaternion
layout(location = 2) in vec4 size;
layout(location = 3) in vec4 paint; // a colour, and how plainly its planks show

layout(location = 0) out vec3 position;
layout(location = 1) out vec3 normal;
layout(location = 2) out vec4 local; // in planks; then the height over its waterline, in m
layout(location = 3) flat out vec4 look;

vec3 turned(vec3 point)
{
    return point + 2.0 * cross(orientation.xyz, cross(orientation.xyz, point) + orientation.w * point);
}

void main()
{
    vec3 own = corners[2 * gl_VertexIndex].xyz * size.xyz;
    position = centre.xyz + turned(own);
    normal = turned(corners[2 * gl_VertexIndex + 1].xyz / size.xyz);
    local = vec4(own * 4.4 / min(size.x, min(size.y, size.z)), own.y - centre.w);
    look = paint;
    gl_Position = frame.viewProjection * vec4(position, 1.0);
}

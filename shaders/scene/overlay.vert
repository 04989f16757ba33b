#version 450
// One line segment, as a strip a few pixels wide.

layout(push_constant) uniform Constants
{
    vec2 windowSize;
};

layout(location = 0) in vec4 ends; // two screen positions, -1 to 1
layout(location = 1) in vec4 lineColor;
layout(location = 0) out float pixelsAcross;
layout(location = 1) out vec4 color;

const vec2 corners[6] = {{0, -1}, {0, 1}, {1, -1}, {1, -1}, {0, 1}, {1, 1}};
const float halfWidth = 2.5; // px, with the dark edge

void main()
{
    vec2 corner = corners[gl_VertexIndex];
    vec2 along = normalize((ends.zw - ends.xy) * windowSize + 1e-6);
    pixelsAcross = corner.y * halfWidth;
    color = lineColor;
    gl_Position =
        vec4(mix(ends.xy, ends.zw, corner.x) + vec2(-along.y, along.x) * pixelsAcross * 2.0 / windowSize, 0.0,
             1.0);
}

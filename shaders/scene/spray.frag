#version 450
#include "scene/frame.glsl"
#include "scene/light.glsl"

layout(location = 0) in vec2 corner;
layout(location = 0) out vec4 color;

void main()
{
    color = vec4(toDisplay(skyLight(vec3(0.0, 1.0, 0.0)) + 0.5 * sunColor()), 1.0) * 0.8 *
            (1.0 - smoothstep(0.1, 1.0, dot(corner, corner)));
}

#version 450
#include "scene/frame.glsl"
#include "scene/light.glsl"

layout(location = 0) in vec2 screen;
layout(location = 0) out vec4 color;

void main()
{
    vec3 direction = normalize(rayThrough(screen));
    float dither = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5; // hides 8-bit bands
    color = vec4(toDisplay(skyColor(direction)) + dither / 255.0, 1.0);
}

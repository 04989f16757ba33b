#version 450
// All that the eye sees through the water that it is in.
#include "scene/water_optics.glsl"

layout(location = 0) in vec2 screen;
layout(location = 0) out vec4 color;

void main()
{
    vec3 point = opaquePoint(screen);
    float below = clamp(stillAt(vec2(0.0)).x - point.y, 0.0, 50.0);
    vec3 light = opaqueLight(screen) * 0.9 * mix(1.0, causticsAt(point, below), 0.7);
    color = vec4(toDisplay(throughWater(light, length(point) + 0.6 * below, scatteredLight(1.0))), 1.0);
}

#version 450
// The surface from below: the world above within Snell's window, and a mirror of the deep around it.
#include "scene/water_optics.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in float depth;
layout(location = 0) out vec4 color;

void main()
{
    Surface surface = surfaceOf(position, depth);
    vec3 view = normalize(position);
    vec3 scattered = scatteredLight(1.0);
    float cosine = dot(view, surface.normal);
    float passing = 1.0 - 1.777 * (1.0 - cosine * cosine); // the square of the cosine in the air
    vec3 above =
        normalize(1.333 * (view - cosine * surface.normal) + sqrt(max(passing, 0.0)) * surface.normal);
    vec3 mirrored = scattered * (1.5 + 7.0 * (cosine - view.y)) +
                    0.15 * opaqueLight(screenOf(reflect(position, surface.normal)));
    vec3 light = mix(max(mirrored, 0.0), skyColor(vec3(above.x, abs(above.y), above.z)),
                     smoothstep(-0.03, 0.12, passing));
    light = mix(light, skyLight(vec3(0.0, 1.0, 0.0)) + 0.25 * sunColor(),
                0.8 * foamCover(surface.foam, surface.froth));
    color = vec4(toDisplay(throughWater(light, length(position), scattered)), 1.0) *
            smoothstep(0.0, 0.1, surface.still.y);
}

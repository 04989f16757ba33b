#version 450
// Still water: it hides the bed as it deepens, and mirrors the sky at a glancing angle.
#include "scene/frame.glsl"
#include "scene/light.glsl"

layout(location = 0) in vec3 position;
layout(location = 0) out vec4 color;

void main()
{
    vec2 grid = eyeToGrid(position.xz);
    vec4 surface = surfaceAt(grid);
    float depth = max(position.y - terrainHeight(grid), 0.0);
    vec3 view = normalize(position);

    float fresnel = 0.02 + 0.98 * pow(1.0 - min(abs(view.y), 0.999), 5.0); // Schlick
    float murk = 1.0 - exp(-0.9 * depth / (0.3 + 0.7 * abs(view.y)));
    vec3 body =
        vec3(0.02, 0.085, 0.11) * (skyLight(vec3(0.0, 1.0, 0.0)) + sunColor() * frame.toSun.y * surface.z);
    vec3 mirrored = 0.6 * skyColor(vec3(view.x, abs(view.y) + 0.1, view.z));
    float opacity = mix(murk, 1.0, fresnel);
    vec3 light = mix(body * murk, mirrored, fresnel) / opacity;

    opacity *= smoothstep(0.0, 0.04, depth) * step(0.5, surface.w);
    color = vec4(toDisplay(throughHaze(light, length(position))), 1.0) * opacity;
}

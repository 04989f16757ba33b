#include "scene/frame.glsl"
#include "scene/layers.glsl"
#include "scene/light.glsl"
#include "scene/prints.glsl"

layout(location = 0) in vec3 position;
layout(location = 0) out vec4 color;

// How much sun reaches a point `depth` down in a print, judged by one look toward it.
float sunInPrint(float depth)
{
    float rise = 0.6 * depth;
    float wall = printAt(position.xz + frame.toSun.xz * min(rise / frame.toSun.y, 0.2)).x;
    return 1.0 - smoothstep(0.0, 0.3 * depth + 1e-3, wall - (rise - depth));
}

// Returns the solid mask.
float shadeTerrain()
{
    vec2 grid = eyeToGrid(position.xz);
    vec4 surface = surfaceAt(grid);
    vec2 tilt = (surface.xy * 255.0 - 128.0) / 127.0;
    vec3 normal = vec3(tilt.x, sqrt(max(1.0 - dot(tilt, tilt), 1e-3)), tilt.y);
    Ground ground = blendLayers(position, grid);

    // Prints have no mip levels, so their slopes fade out before they would sparkle.
    vec3 print = printAt(position.xz);
    float cellsPerPixel = length(fwidth(position.xz)) / frame.groundCell;
    vec2 slope = ground.slope + print.yz / (1.0 + 0.15 * cellsPerPixel);
    normal = normalize(normal - normal.y * vec3(slope.x, 0.0, slope.y));
    float depth = max(-print.x, 0.0);
    float enclosed = depth / (depth + 0.1);

    float sun =
        surface.z * max(dot(normal, frame.toSun), 0.0) * mix(1.0, sunInPrint(depth), min(depth * 100.0, 1.0));
    vec3 bounced =
        ground.albedo * sunColor() * (frame.toSun.y * surface.z * 0.22 * enclosed); // off the print's walls
    vec3 light =
        sunColor() * sun * (1.0 - 0.45 * enclosed) + skyLight(normal) * (1.0 - 0.7 * enclosed) + bounced;
    light *=
        1.0 - enclosed * ground.albedo.b * vec3(0.75, 0.5, 0.15); // snow scatters blue back out of a hollow
    color = vec4(toDisplay(throughHaze(ground.albedo * light, length(position))), 1.0);
    return surface.w;
}

#include "scene/frame.glsl"
#include "scene/layers.glsl"
#include "scene/light.glsl"
#include "scene/print_detail.glsl"
layout(location = 0) in vec3 position;
layout(location = 0) out vec4 color;

const vec3 bedAlbedo = vec3(0.16, 0.13, 0.1);

// How much sun reaches a point `depth` down in a print, judged by one look toward it.
float sunInPrint(float depth)
{
    float rise = 0.6 * depth;
    float wall = printAt(position.xz + frame.toSun.xz * min(rise / frame.toSun.y, 0.2)).height;
    float lit = 1.0 - smoothstep(0.0, 0.3 * depth + 1e-3, wall - (rise - depth));
    return mix(1.0, lit, min(depth * 100.0, 1.0));
}

// The sun's highlight on packed or wet ground, and the glint of single crystals on loose snow.
float shine(vec3 normal, float gloss, float looseSnow, float cellsPerPixel)
{
    vec3 halfway = normalize(frame.toSun - normalize(position));
    float facing = max(dot(normal, halfway), 0.0);
    float highlight = facing / (90.0 - 89.0 * facing); // Schlick's stand-in for a power
    float crystal = latticeValue(ivec2(floor(5.0 * (frame.eyeInPage + position.xz / frame.groundCell))) +
                                 frame.eyePage * (5 * pageSide));
    float glint =
        step(0.9985, fract(crystal * 61.0 + halfway.x + halfway.z)) * max(1.0 - 1.5 * cellsPerPixel, 0.0);
    return 0.22 * gloss * highlight + 1.0 * looseSnow * glint;
}

// What the views other than "lit" show in place of the albedo, in the order of ViewMode.
vec3 diagnosis(Print print, PrintDetail detail, vec2 grid)
{
    float depth = clamp(print.height / frame.groundDepth, -1.0, 1.0);
    vec2 toEdge = min(print.inPage, pageSide - print.inPage);
    vec3 page = mix(vec3(0.9, 0.5, 0.1), vec3(0.1, 0.45, 0.2), step(0.5, min(toEdge.x, toEdge.y)));
    vec3 byDepth = mix(vec3(0.5), depth < 0.0 ? vec3(0.0, 0.1, 0.9) : vec3(0.9, 0.1, 0.0), sqrt(abs(depth)));
    vec3 byCompaction = mix(vec3(0.08), vec3(1.0, 0.75, 0.05), detail.marks.x);
    vec3 byUv = vec3((grid + vec2(frame.eyeSample)) / vec2(frame.lastSample), 0.0);
    return frame.viewMode <= 2 ? (frame.viewMode == 1 ? byDepth : byCompaction)
                               : (frame.viewMode == 3 ? (print.slot < 0 ? vec3(0.2) : page) : byUv);
}

// Returns the solid mask.
float shadeTerrain()
{
    vec2 grid = eyeToGrid(position.xz);
    vec4 surface = surfaceAt(grid);
    vec2 tilt = (surface.xy * 255.0 - 128.0) / 127.0;
    vec3 normal = vec3(tilt.x, sqrt(max(1.0 - dot(tilt, tilt), 1e-3)), tilt.y);
    Ground ground = blendLayers(position, grid);

    // Prints have no mip levels, so their slopes fade out before they would flicker. Moved ground loses its
    // bumps.
    float cellsPerPixel = length(fwidth(position.xz)) / frame.groundCell;
    Print print = printAt(position.xz);
    PrintDetail detail = detailOf(print, cellsPerPixel);
    vec2 slope = ground.slope * (1.0 - 0.8 * min(abs(print.height) * 100.0, 1.0)) +
                 detail.slope / (1.0 + 0.15 * cellsPerPixel);
    normal = normalize(normal - normal.y * vec3(slope.x, 0.0, slope.y));

    float snow = smoothstep(0.45, 0.75, ground.albedo.b);
    vec3 albedo = mix(ground.albedo, bedAlbedo, detail.marks.z * snow) * (1.0 - 0.35 * detail.marks.y);
    float depth = max(-print.height, 0.0);
    float enclosed = depth / (depth + 0.1);
    vec3 sun = sunColor() * surface.z * sunInPrint(depth);
    float facesLitWall =
        max(0.6 - dot(normal.xz, frame.toSun.xz), 0.0); // which lights the shaded side of a print
    vec3 bounced = albedo * sunColor() * (frame.toSun.y * surface.z * 0.9 * enclosed * facesLitWall);
    vec3 light = sun * max(dot(normal, frame.toSun), 0.0) * (1.0 - 0.45 * enclosed) +
                 skyLight(normal) * (1.0 - 0.7 * enclosed) + bounced;
    light *= 1.0 - enclosed * snow * vec3(0.6, 0.4, 0.1); // snow scatters blue back out of a hollow

    float gloss = max(detail.marks.x * snow, detail.marks.y);
    vec3 lit = albedo * light + sun * shine(normal, gloss, snow * (1.0 - detail.marks.x), cellsPerPixel);
    vec3 shown = frame.viewMode == 0 || frame.viewMode > 4
                     ? lit
                     : diagnosis(print, detail, grid) * (0.6 + 0.4 * dot(normal, frame.toSun));
    color = vec4(toDisplay(throughHaze(shown, length(position))), 1.0);
    return surface.w;
}

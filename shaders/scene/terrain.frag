#version 450
#include "common/look.glsl"
#include "common/terrain_features.h"
#include "scene/frame.glsl"

layout(constant_id = 0) const int features = 0;
const int viewMode = features / featureViewMode;

bool has(int feature)
{
    return (features & feature) != 0;
}

#include "scene/layers.glsl"
#include "scene/light.glsl"
#include "scene/print_detail.glsl"
// After those, which it uses.
#include "scene/diagnosis.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec4 onMesh; // UV, and then two numbers that are whole along each triangle's edges
layout(location = 0) out vec4 color;

// How much sun the prints' walls and berms let reach a point at `height`, judged by one look toward it.
float sunAmongPrints(float height)
{
    float depth = max(-height, 0.0);
    float rise = 0.6 * depth + 0.008;
    float wall = printAt(position.xz + frame.toSun.xz * min(rise / frame.toSun.y, 0.2)).height;
    return 1.0 - frame.printHeights * smoothstep(0.0, 0.3 * depth + 0.004, wall - height - rise);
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

void main()
{
    vec2 grid = eyeToGrid(position.xz);
    vec4 surface = surfaceAt(grid);
    vec3 normal = normalOf(surface);
    vec2 onGrid = grid + vec2(frame.eyeSample);
    if (has(featureMesh)) {
        // Where the mesh is the top surface, the heights' smooth normal and shadows hold for it.
        vec3 face = normalize(cross(dFdx(position), dFdy(position)));
        face *= -sign(dot(face, position));
        float under =
            smoothstep(1.0, 3.0, (terrainHeight(grid) - position.y) * max(normal.y, 0.2) / frame.cellSize.x);
        normal = normalize(mix(normal, face, max(under, 1.0 - smoothstep(0.7, 0.9, dot(normal, face)))));
        surface.z *= 1.0 - under;
    }
    vec2 splat = has(featureMeshUvs) ? onMesh.xy * vec2(textureSize(weightMap, 0)) - 0.5
                                     : onGrid * frame.splatPerSample;
    Mix around = mixAt(splat);
    Ground ground = blendLayers(around, position, normal);

    // Weights have no mip levels, so where a pixel spans many the base map takes over.
    float texelsPerPixel = min(length(dFdx(splat)), length(dFdy(splat)));
    ground.albedo = mix(ground.albedo, texture(baseMap, onBaseMap(splat)).rgb,
                        frame.baseMapShare * smoothstep(1.5, 5.0, texelsPerPixel));
    ground.albedo *= ground.albedo; // from display values to linear ones
    vec3 plainNormal = normal;

    // Prints have no mip levels, so their slopes fade out before they would flicker.
    float cellsPerPixel = length(fwidth(position.xz)) / frame.groundCell;
    Print print = printAt(position.xz);
    PrintDetail detail = detailOf(print, cellsPerPixel);
    normal = printedNormal(normal, frame.printSlopes * detail.slope / (1.0 + 0.15 * cellsPerPixel),
                           ground.bump, print.height);

    vec3 albedo = printedAlbedo(ground.albedo, detail.marks);
    float snow = snowiness(ground.albedo);
    vec3 sun = sunColor() * surface.z * sunAmongPrints(print.height);
    float facesLitWall =
        max(0.6 - dot(normal.xz, frame.toSun.xz), 0.0); // which lights the shaded side of a print
    vec3 bounced =
        albedo * sunColor() *
        (frame.toSun.y * surface.z * 1.2 * frame.printHeights * enclosure(print.height) * facesLitWall);
    vec3 light = printedLight(ground.albedo, print.height, sun * max(dot(normal, frame.toSun), 0.0) + bounced,
                              skyLight(normal) * max(4.0 * surface.w - 3.0, 0.3));
    float gloss = printedGloss(ground.albedo, detail.marks, ground.roughness);
    vec3 lit = albedo * light + sun * shine(normal, gloss, snow * (1.0 - detail.marks.x), cellsPerPixel);
    if (has(featureDiagnosis)) {
        lit = (0.6 + 0.4 * dot(viewMode < 5 ? normal : plainNormal, frame.toSun)) *
              diagnosis(print, detail, around, splat, plainNormal, position.y + frame.eyeHeight,
                        has(featureMesh) ? onMesh.zw : onGrid);
    }
    color = vec4(toDisplay(throughHaze(lit, length(position))), 1.0);
    if (has(featureHoles) && surface.w < 0.47) {
        discard;
    }
}

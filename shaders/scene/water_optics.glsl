// Light in and on water. The opaque scene has been drawn, and copied so that it can be seen through the
// surface.
#include "common/ground_maths.glsl"
#include "common/look.glsl"
#include "scene/frame.glsl"
#include "scene/light.glsl"
#include "scene/water.glsl"

// From -1 to 1 across the view, to a place in the copies.
vec2 screenUv(vec2 screen)
{
    return clamp((screen * 0.5 + 0.5) * water.drawnSize, vec2(0.5), water.drawnSize - 0.5) / water.targetSize;
}

vec2 screenOf(vec3 position)
{
    vec4 clip = frame.viewProjection * vec4(position, 1.0);
    return clip.xy / max(clip.w, 1e-3);
}

vec3 opaqueLight(vec2 screen)
{
    return fromDisplay(textureLod(opaqueColor, screenUv(screen), 0.0).rgb);
}

// Relative to the eye; very far for the sky.
vec3 opaquePoint(vec2 screen)
{
    const float nearPlane = 0.01; // as in Camera
    return rayThrough(screen) * nearPlane / max(textureLod(opaqueDepth, screenUv(screen), 0.0).x, 1e-7);
}

// What deep water sends back.
vec3 scatteredLight(float sunlit)
{
    return water.deepColor *
           (skyLight(vec3(0.0, 1.0, 0.0)) + sunColor() * frame.toSun.y * (0.4 + 0.6 * sunlit));
}

vec3 throughWater(vec3 light, float metres, vec3 scattered)
{
    return absorbed(light, metres / water.clarity, scattered, water.deepColor);
}

// What the sun's share of a submerged point's light is multiplied by: the surface above it is a lens.
float causticsAt(vec3 point, float below)
{
    vec2 above = point.xz + 0.8 * frame.toSun.xz * below;
    vec2 uv = (above + water.eyeInPattern) / patternMetres;
    float lines = min(texture(pattern, 2.0 * uv + water.time * vec2(0.047, 0.031)).w,
                      texture(pattern, 3.0 * uv.yx - water.time * vec2(0.039, 0.055)).w);
    float focus = clamp(-0.25 * below * ripplesAt(above, 0).w, -0.6, 1.6) +
                  min(14.0 * water.roughness, 1.0) * (5.0 * lines * lines - 0.2);
    return 1.0 + water.caustics * focus * smoothstep(0.0, 0.25, below) / (1.0 + 0.25 * below);
}

// The slopes of the rings that rain leaves where no ripples are simulated.
vec2 rainSlope(vec2 position)
{
    const float cellsPerMetre = 2.5;
    vec2 cells = (position + water.eyeInPattern) * cellsPerMetre;
    ivec2 cell = ivec2(floor(cells)) & 1023;
    float clock = 1.3 * water.time + 7.0 * latticeValue(cell);
    float random = latticeValue(cell + 1024 * int(floor(clock)));
    vec2 offset = fract(cells) - 0.5 - 0.15 * vec2(random, 2.0 * fract(31.0 * random) - 1.0);
    float fromRing = length(offset) - 0.3 * fract(clock);
    float strength =
        step(abs(random), water.rain / 8.0) * (1.0 - fract(clock)) * max(1.0 - 14.0 * abs(fromRing), 0.0);
    return 0.35 * strength * sin(70.0 * fromRing) * normalize(offset + 1e-6);
}

struct Surface {
    vec3 normal;
    vec4 still;
    float froth; // a pattern from 0 to 1 that drifts with the current
    float foam;
    vec2 rippleSlope;
};

Surface surfaceOf(vec3 position, float depth)
{
    vec4 still = stillAt(position.xz);
    float pixel = length(fwidth(position.xz));

    // Two copies of the pattern take turns to drift with the current, each fading before it has stretched.
    const float turn = 1.6; // s
    vec2 phase = fract(water.time / turn + vec2(0.0, 0.5)) - 0.5;
    vec2 uv = (position.xz + water.eyeInPattern) / patternMetres;
    vec2 drift = still.zw * turn / patternMetres;
    vec2 stir = water.time * vec2(0.031, 0.023);
    float second = 2.0 * abs(phase.x);
    vec3 fine = mix(texture(pattern, uv - drift * phase.x + stir).xyz,
                    texture(pattern, uv - drift * phase.y - stir + 0.37).xyz, second) -
                0.5;
    fine *=
        inversesqrt(second * second + (1.0 - second) * (1.0 - second)); // as strong halfway as at either end

    vec3 gust = textureLod(pattern, uv / 32.0 + stir / 8.0, 1.0).xyz - 0.5; // breaks up the waves' even rows
    vec4 ripple = ripplesAt(position.xz, 0);
    float speed = length(still.zw);
    vec2 slope =
        ripple.xy / (1.0 + 6.0 * pixel) +
        windAt(position.xz + 0.35 * gust.xy, pixel, depth).yz * clamp(0.75 + 4.0 * gust.z, 0.2, 1.3) +
        fine.xy * 2.0 * (water.roughness + min(0.09 * speed, 0.2)) +
        rainSlope(position.xz) * max(1.0 - 25.0 * pixel, 0.0);
    // Rise over run, across a whole cell: a derivative would jump at each cell's edge.
    float run = max(water.cellSize.x, water.cellSize.y);
    float fall = (stillAt(position.xz - still.zw * run / (speed + 1e-3)).x - still.x) / run;
    float rapids = smoothstep(0.05, 0.5, fall) * min(speed, 1.0);
    if (rapids > 0.0) { // in drifting patches, metres across
        float patches = mix(textureLod(pattern, (uv - drift * phase.x) / 8.0, 1.0).z,
                            textureLod(pattern, (uv - drift * phase.y) / 8.0 + 0.37, 1.0).z, second);
        rapids *= max(2.2 * patches - 0.5 + gust.z, 0.0);
    }
    float whiteWater = 0.3 * smoothstep(0.5, 2.5, speed) + rapids +
                       0.35 * smoothstep(0.1, 0.0, depth) * min(speed + 3.0 * water.roughness, 1.0);
    return Surface(normalize(vec3(-slope.x, 1.0, -slope.y)), still, fine.z + 0.5,
                   ripple.z + water.foam * whiteWater, ripple.xy / (1.0 + 6.0 * pixel));
}

#version 450
// The surface from above.
#include "scene/water_optics.glsl"

layout(constant_id = 0) const int viewMode = 0;

layout(location = 0) in vec3 position;
layout(location = 1) in float depth;
layout(location = 0) out vec4 color;

// The terrain as a reflection needs it: its layers' mean colours, in sun and shadow.
vec3 plainTerrain(vec2 point)
{
    vec2 grid = eyeToGrid(point) + vec2(frame.eyeSample);
    vec4 surface = textureLod(surfaceMap, onSurfaceMap(eyeToGrid(point)), 0.0);
    vec3 normal = normalOf(surface);
    vec3 albedo = textureLod(baseMap, onBaseMap(grid * frame.splatPerSample), 0.0).rgb;
    return albedo * albedo * (skyLight(normal) + sunColor() * surface.z * max(dot(normal, frame.toSun), 0.0));
}

// The sky, or the terrain where the ray meets it.
vec3 reflected(vec3 direction)
{
    float reach = 0.02 * length(position) + 0.5;
    float growth = pow(0.12 / (frame.hazePerMetre * reach), 1.0 / float(water.reflectionSteps));
    vec2 last = vec2(0.0, 0.3); // a distance, and how far above the terrain the ray is there
    float hit = 0.0;
    float nearest = 1.0; // the least angle by which it clears the terrain
    for (int i = 0; i < water.reflectionSteps; ++i) {
        reach *= growth;
        vec3 point = position + direction * reach;
        vec2 grid = eyeToGrid(point.xz) + vec2(frame.eyeSample);
        float above =
            clamp(grid, vec2(0.0), vec2(frame.lastSample)) == grid ? point.y - roughBed(point.xz) : reach;
        hit = nearest > 0.0 && above < nearest * reach
                  ? mix(last.x, reach, above < 0.0 ? last.y / (last.y - above) : 1.0)
                  : hit;
        nearest = min(nearest, above / reach);
        last = vec2(reach, above);
    }
    return mix(throughHaze(plainTerrain(position.xz + direction.xz * hit), hit + length(position)),
               skyColor(direction), smoothstep(-0.012, 0.004, nearest));
}

// What the views of flow and ripples show, in the order of ViewMode.
vec3 diagnosis(Surface surface)
{
    // Streaks: the pattern, smeared along the current.
    vec2 uv = (position.xz + water.eyeInPattern) / patternMetres;
    float streaks = 0.0;

    for (int i = 0; i < 12; ++i) {
        float phase = fract(float(i) / 12.0 + water.time / 3.0);
        streaks += textureLod(pattern, uv - surface.still.zw * (phase - 0.5) * 0.35, 0.0).z *
                   (1.0 - abs(2.0 * phase - 1.0)) / 6.0;
    }
    vec3 bySpeed =
        mix(vec3(0.02, 0.06, 0.3), vec3(1.0, 0.45, 0.03), 1.0 - exp(-0.7 * length(surface.still.zw)));
    float height = clamp((position.y - surface.still.x) / 0.04, -1.0, 1.0);
    return viewMode == 5
               ? bySpeed * (0.35 + 1.3 * smoothstep(0.35, 0.65, streaks))
               : mix(vec3(0.3), height < 0.0 ? vec3(0.0, 0.1, 0.9) : vec3(0.9, 0.1, 0.0), sqrt(abs(height)));
}

// How far under the surface a point is that shows through it. Looking up a river, that lies higher than the
// surface.
float depthOf(vec3 seen)
{
    return max(position.y - seen.y, clamp(0.2 * distance(position, seen), 0.0, max(depth, 0.0)));
}

void main()
{
    Surface surface = surfaceOf(position, depth);
    vec3 view = normalize(position);
    vec2 screen = 2.0 * gl_FragCoord.xy / water.drawnSize - 1.0;
    float sunlit = surfaceAt(eyeToGrid(position.xz)).z;

    // Refraction shifts what lies below by the surface's slope, unless that would pull in something in front.
    vec3 straight = opaquePoint(screen);
    float straightBelow = depthOf(straight);
    vec2 bent =
        screenOf(position - vec3(surface.normal.x, 0.0, surface.normal.z) * 0.3 * min(straightBelow, 1.2));
    vec3 seen = opaquePoint(bent);
    bool isClear = dot(seen - position, frame.forward) > 0.0 && seen.y < position.y;
    seen = isClear ? seen : straight;
    float below = min(depthOf(seen), max(depth, 0.0) + 1.0);
    // A face that leans toward the sun or away from the eye lets more light in, which shows ripples from
    // above.
    vec3 scattered = scatteredLight(sunlit);
    vec2 toLight = 2.2 * frame.toSun.xz + 2.6 * view.xz;
    float ripple = -dot(surface.rippleSlope, toLight);
    float relief = exp(clamp(dot(surface.normal.xz, toLight) + 0.6 * ripple * inversesqrt(abs(ripple) + 0.03),
                             -0.9, 0.9)); // gentle ripples too
    vec3 bed = opaqueLight(isClear ? bent : screen) * 0.8 * mix(1.0, causticsAt(seen, below), sunlit * 0.7);
    float slant = inversesqrt(1.0 - (1.0 - view.y * view.y) / 1.777); // Snell's law, for an index of 1.333
    vec3 under = relief * throughWater(bed, below * (0.6 + slant), throughHaze(scattered, length(position)));

    vec3 mirror = reflect(view, surface.normal);
    mirror.y = abs(mirror.y);
    vec3 glint = sunColor() * sunlit * sunGlint(mirror, frame.toSun);
    vec3 light = mix(under, reflected(mirror) + glint, mirroredShare(view, surface.normal));
    vec3 white =
        0.85 * (skyLight(surface.normal) + sunColor() * sunlit * max(dot(surface.normal, frame.toSun), 0.0));
    light = mix(light, white, 0.9 * foamCover(surface.foam, surface.froth));

    float opacity = smoothstep(0.0, 0.025, straightBelow) * smoothstep(0.0, 0.1, surface.still.y);
    color = vec4(toDisplay(viewMode == 5 || viewMode == 6 ? diagnosis(surface) : light), 1.0) * opacity;
}

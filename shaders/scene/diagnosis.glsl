// What the views other than "lit" show in place of the albedo.

// 1 on a line about a pixel wide wherever `value` is whole; fading where the lines would crowd.
float lines(float value)
{
    float perPixel = fwidth(value) + 1e-9;
    return (1.0 - smoothstep(0.3, 1.1, abs(fract(value + 0.5) - 0.5) / perPixel)) *
           (1.0 - smoothstep(0.15, 0.4, perPixel));
}

vec3 falseColor(Mix around)
{
    vec3 sum = vec3(0.0);
    for (int corner = 0; corner < 4; ++corner) {
        for (int rank = 0; rank < 4; ++rank) {
            float hue = 0.381966 * float(around.numbers[corner][rank]); // the golden angle keeps them apart
            sum +=
                around.weights[corner][rank] * (0.5 + 0.45 * cos(6.2832 * (hue - vec3(0.0, 0.333, 0.667))));
        }
    }
    return sum * sum;
}

// Green on the level, yellow at 30 degrees, red at 45 and purple from 60.
vec3 slopeColor(vec3 normal)
{
    float angle = degrees(acos(clamp(normal.y, 0.0, 1.0)));
    vec3 color = mix(vec3(0.05, 0.4, 0.1), vec3(0.9, 0.8, 0.05), min(angle / 30.0, 1.0));
    color = mix(color, vec3(0.8, 0.04, 0.02), clamp(angle / 15.0 - 2.0, 0.0, 1.0));
    return mix(color, vec3(0.25, 0.02, 0.4), clamp(angle / 15.0 - 3.0, 0.0, 1.0));
}

// `lattice` is whole at each vertex. The cases are in the order of ViewMode.
vec3 diagnosis(Print print, PrintDetail detail, Mix around, vec2 splat, vec3 normal, float height,
               vec2 lattice)
{
    float depth = clamp(print.height / frame.groundDepth, -1.0, 1.0);
    vec2 toEdge = min(print.inPage, pageSide - print.inPage);
    float level = height / frame.contourInterval;
    switch (viewMode) {
    case 1:
        return mix(vec3(0.5), depth < 0.0 ? vec3(0.0, 0.1, 0.9) : vec3(0.9, 0.1, 0.0), sqrt(abs(depth)));
    case 2:
        return mix(vec3(0.08), vec3(1.0, 0.75, 0.05), detail.marks.x);
    case 3:
        return print.slot < 0
                   ? vec3(0.2)
                   : mix(vec3(0.9, 0.5, 0.1), vec3(0.1, 0.45, 0.2), step(0.5, min(toEdge.x, toEdge.y)));
    case 4:
        return vec3(splat / vec2(textureSize(weightMap, 0) - 1), 0.0);
    case 7:
        return vec3(0.01 + pow(weightOf(around, frame.shownLayer), 2.0));
    case 8:
        return falseColor(around);
    case 9:
        return slopeColor(normal);
    case 10:
        return mix(vec3(0.75, 0.72, 0.6), vec3(0.16, 0.05, 0.01),
                   max(0.65 * lines(level), lines(level / 5.0)));
    default:
        float wire = max(max(lines(lattice.x), lines(lattice.y)), lines(lattice.x - lattice.y));
        return vec3(0.5 - 0.48 * max(wire, has(featureMesh)
                                               ? 0.0
                                               : max(lines(lattice.x / 16.0), lines(lattice.y / 16.0))));
    }
}

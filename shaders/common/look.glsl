// How prints and water look. Plain functions, with no bindings; engines get them as an HLSL include.
// Y is up, lengths are in metres, and colours are linear. `marks` are compaction, wetness, and how much of
// the bed shows.

// How white the ground is, from 0 to 1. Snow packs to a gloss, and shows its bed.
float snowiness(vec3 albedo)
{
    return smoothstep(0.45, 0.75, albedo.b);
}

// From 0 on the surface toward 1 deep in a print.
float enclosure(float height)
{
    float depth = max(-height, 0.0);
    return depth / (depth + 0.1);
}

// `slope` is the print's, along X and Z. `bump` is what textures take from the normal; moved ground loses it.
vec3 printedNormal(vec3 normal, vec2 slope, vec3 bump, float height)
{
    return normalize(normal - normal.y * vec3(slope.x, 0.0, slope.y) -
                     bump * (1.0 - 0.8 * min(abs(height) * 100.0, 1.0)));
}

vec3 printedAlbedo(vec3 albedo, vec3 marks)
{
    return mix(albedo, vec3(0.16, 0.13, 0.1), marks.z * snowiness(albedo)) * (1.0 - 0.35 * marks.y);
}

float printedGloss(vec3 albedo, vec3 marks, float roughness)
{
    return max(max(marks.x * snowiness(albedo), marks.y), 2.0 * (1.0 - roughness) * (1.0 - roughness));
}

// The light that reaches the ground, less what a print's walls keep out. `direct` is the sun's on its face.
vec3 printedLight(vec3 albedo, float height, vec3 direct, vec3 sky)
{
    float enclosed = enclosure(height);
    vec3 scattered = 1.0 - enclosed * snowiness(albedo) * vec3(0.6, 0.4, 0.1); // snow sends blue back out
    return (direct * (1.0 - 0.45 * enclosed) + sky * (1.0 - 0.7 * enclosed)) * scattered;
}

// Light that has come `clarities` of the water's clarity through it. The colours that the water lacks go
// first.
vec3 absorbed(vec3 light, float clarities, vec3 scattered, vec3 deepColor)
{
    vec3 lacking = 1.0 - deepColor / max(max(deepColor.r, deepColor.g), max(deepColor.b, 1e-3));
    return mix(scattered, light, exp(-clarities * (0.6 + 1.6 * lacking)));
}

// The share of the mirror image in water, by Schlick's rule. `view` points away from the eye.
float mirroredShare(vec3 view, vec3 normal)
{
    return min(0.06 + 0.98 * pow(1.0 - clamp(-dot(view, normal), 0.06, 0.999), 5.0), 1.0);
}

// What the sun's colour is multiplied by, in a mirror that looks along `mirror`.
float sunGlint(vec3 mirror, vec3 toSun)
{
    float facing = max(dot(mirror, toSun), 0.0);
    return 14.0 * pow(facing, 1400.0) + 0.6 * pow(facing, 30.0);
}

// Foam starts as lace, and closes up as it thickens. `froth` is a pattern from 0 to 1.
float foamCover(float foam, float froth)
{
    return smoothstep(0.0, 0.7, 0.6 * min(foam, 1.3) + 1.3 * froth - 0.72) * smoothstep(0.0, 0.3, foam);
}

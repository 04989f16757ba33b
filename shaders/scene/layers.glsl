// Blends the layers' textures by the weights of the four splat texels around a point.

struct Ground {
    vec3 albedo;
    float roughness;
    vec3 bump; // what the textures take from the normal
};

// Which layers lie around a point, and how much.
struct Mix {
    uvec4 numbers[4];
    vec4 weights[4];
    uint present; // a bit for each layer
};

// A point, and how it changes from pixel to pixel.
struct Footprint {
    vec3 position;
    vec3 alongX;
    vec3 alongY;
};

uvec4 bytesOf(uint word)
{
    return (uvec4(word) >> uvec4(0, 8, 16, 24)) & 255u;
}

Mix mixAt(vec2 splat)
{
    ivec2 low = clamp(ivec2(splat), ivec2(0), textureSize(weightMap, 0) - 2);
    vec2 part = clamp(splat - vec2(low), 0.0, 1.0);
    Mix around;
    around.present = 0;
    for (int corner = 0; corner < 4; ++corner) {
        ivec2 side = ivec2(corner & 1, corner >> 1);
        uvec2 texel = texelFetch(weightMap, low + side, 0).xy;
        vec2 nearness = mix(1.0 - part, part, vec2(side));
        around.numbers[corner] = bytesOf(texel.x);
        around.weights[corner] = vec4(bytesOf(texel.y)) * nearness.x * nearness.y / 255.0;
        uvec4 bits = min(bytesOf(texel.y), 1u) << around.numbers[corner];
        around.present |= bits.x | bits.y | bits.z | bits.w;
    }
    return around;
}

float weightOf(Mix around, int layer)
{
    float weight = 0.0;
    for (int corner = 0; corner < 4; ++corner) {
        weight += dot(around.weights[corner], vec4(equal(around.numbers[corner], uvec4(layer))));
    }
    return weight;
}

// Seen along Y, X or Z, for an `axis` of 0, 1 or 2. From the side, the top of a texture is up.
vec2 projected(vec3 point, int axis)
{
    return axis == 0 ? point.xz : vec2(axis == 1 ? point.z : point.x, -point.y);
}

vec4 sampled(sampler2DArray maps, int layer, int axis, Footprint at, float scale, vec3 offset, float blur)
{
    return textureGrad(maps, vec3(projected(at.position * scale + offset, axis), layer),
                       projected(at.alongX, axis) * scale * blur, projected(at.alongY, axis) * scale * blur);
}

// How strongly a layer claims a point when layers blend by height.
float standing(int layer, float weight, Footprint at, int mainAxis)
{
    LayerLook look = frame.layers[layer];
    float height = sampled(normalMaps, layer, look.triplanar > 0.0 ? mainAxis : 0, at, look.repeatsPerMetre,
                           look.nearOffset, 1.0)
                       .z;
    return has(featureUnity) ? weight * height : weight + height;
}

float highestStanding(Mix around, Footprint at, int mainAxis)
{
    float highest = 0.0;
    float total = 0.0;
    for (uint left = around.present;;) { // with two exits, for the reason that findPage() gives
        int layer = findLSB(left);
        left &= left - 1;
        float weight = weightOf(around, layer);
        highest = max(highest, standing(layer, weight, at, mainAxis));
        total += weight;
        if (total > 0.99999) {
            return highest;
        }
        if (left == 0) {
            return highest + 1e-7;
        }
    }
}

Ground layerAt(int layer, int axis, Footprint at)
{
    // From afar the repeats would show as a grid, so a larger copy takes over, and then blurs in its turn.
    // Nearer, it shades the repeats apart.
    LayerLook look = frame.layers[layer];
    float scale = look.repeatsPerMetre;
    float pixel = max(length(at.alongX), length(at.alongY)) * scale;
    float afar = has(featureUnity) ? 0.0 : smoothstep(0.002, 0.03, pixel);
    vec4 near = sampled(albedos, layer, axis, at, scale, look.nearOffset, 1.0);
    vec4 far = sampled(albedos, layer, axis, at, scale * frame.farScale, look.farOffset,
                       1.0 + 15.0 * smoothstep(0.1, 0.8, pixel));
    vec3 albedo = mix(near.rgb, far.rgb,
                      has(featureUnity) ? 0.0 : 0.85 * max(afar, 0.25 * smoothstep(0.0003, 0.002, pixel))) *
                  look.tint;
    vec2 bump =
        (sampled(normalMaps, layer, axis, at, scale, look.nearOffset, 1.0).xy * 2.0 - 1.0) * (1.0 - afar);
    return Ground(mix(albedo, vec3(0.3), look.greyed), near.a,
                  axis == 0 ? vec3(-bump.x, 0.0, bump.y)
                            : -vec3(axis == 2 ? bump.x : 0.0, bump.y, axis == 1 ? bump.x : 0.0));
}

Ground averaged(Ground sum, float total)
{
    return Ground(sum.albedo / total, sum.roughness / total, sum.bump / total);
}

// The albedo is in display values.
Ground blendLayers(Mix around, vec3 position, vec3 normal)
{
    Footprint at =
        Footprint(position, dFdx(position) * frame.textureSharpness, dFdy(position) * frame.textureSharpness);
    vec3 facing = abs(normal.yxz) * vec3(1.15, 1.0, 1.0);
    vec3 sides = max(facing - 0.85 * max(facing.x, max(facing.y, facing.z)), 0.0);
    sides /= sides.x + sides.y + sides.z;
    int mainAxis =
        !has(featureTriplanar) || sides.x >= max(sides.y, sides.z) ? 0 : (sides.y > sides.z ? 1 : 2);
    uint sideBits = uint(dot(step(1e-6, sides), vec3(1.0, 2.0, 4.0)));
    float highest = has(featureHeightBlend) ? highestStanding(around, at, mainAxis) : 0.0;

    // One turn for each layer, and for each further side that a triplanar one shows.
    Ground ground = Ground(vec3(0.0), 0.0, vec3(0.0));
    float total = 0.0;
    float seen = 0.0;
    uint axesDone = 0;
    for (uint left = around.present;;) {
        int layer = findLSB(left);
        bool isTriplanar = has(featureTriplanar) && frame.layers[layer].triplanar > 0.0;
        uint axes = isTriplanar ? sideBits & ~axesDone : 1u;
        int axis = findLSB(axes);
        bool isLast = (axes & (axes - 1)) == 0;
        axesDone = isLast ? 0 : axesDone | (1u << axis);
        left &= isLast ? left - 1 : left;

        float weight = weightOf(around, layer);
        float share = weight * (isTriplanar ? (axis == 0 ? sides.x : (axis == 1 ? sides.y : sides.z)) : 1.0);
        seen += share;
        if (has(featureHeightBlend)) {
            share *= max(standing(layer, weight, at, mainAxis) + frame.transition - highest, 0.0) + 1e-6;
        }
        Ground own = layerAt(layer, axis, at);
        ground = Ground(ground.albedo + share * own.albedo, ground.roughness + share * own.roughness,
                        ground.bump + share * own.bump);
        total += share;
        if (seen > 0.99999) {
            return averaged(ground, total);
        }
        if (left == 0) { // a fifth layer had the rest
            return averaged(ground, total + 1e-12);
        }
    }
}

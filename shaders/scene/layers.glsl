// Blends the layers' textures by the weights of the four splat texels around a point.

struct Ground {
    vec3 albedo;
    vec2 slope; // of the textures' bumps, toward east and south
};

uvec4 bytesOf(uint word)
{
    return (uvec4(word) >> uvec4(0, 8, 16, 24)) & 255u;
}

Ground averaged(Ground sum, float total)
{
    vec3 albedo = sum.albedo / total;
    return Ground(albedo * albedo, sum.slope / total); // squared, from display values to linear ones
}

Ground blendLayers(vec3 position, vec2 grid)
{
    vec2 splat = (grid + vec2(frame.eyeSample)) * frame.splatPerSample;
    ivec2 low = clamp(ivec2(splat), ivec2(0), textureSize(weightMap, 0) - 2);
    vec2 part = clamp(splat - vec2(low), 0.0, 1.0);

    uvec4 numbers[4];
    vec4 weights[4];
    uint present = 0;
    for (int corner = 0; corner < 4; ++corner) {
        ivec2 side = ivec2(corner & 1, corner >> 1);
        uvec2 texel = texelFetch(weightMap, low + side, 0).xy;
        vec2 nearness = mix(1.0 - part, part, vec2(side));
        numbers[corner] = bytesOf(texel.x);
        weights[corner] = vec4(bytesOf(texel.y)) * nearness.x * nearness.y;
        uvec4 bits = min(bytesOf(texel.y), 1u) << numbers[corner];
        present |= bits.x | bits.y | bits.z | bits.w;
    }

    vec2 alongX = dFdx(position.xz) * frame.textureSharpness;
    vec2 alongY = dFdy(position.xz) * frame.textureSharpness;
    float pixel = max(length(alongX), length(alongY));
    Ground ground = Ground(vec3(0.0), vec2(0.0));
    float total = 0.0;
    for (;;) { // with two exits, for the reason that findPage() gives
        int layer = findLSB(present);
        present &= present - 1;
        float weight = 0.0;
        for (int corner = 0; corner < 4; ++corner) {
            weight += dot(weights[corner], vec4(equal(numbers[corner], uvec4(layer))));
        }

        // From afar the repeats would show as a grid, so a larger copy takes over, and then blurs in its
        // turn.
        LayerLook look = frame.layers[layer];
        float scale = look.repeatsPerMetre;
        float afar = smoothstep(0.002, 0.03, pixel * scale);
        float farFootprint = scale * frame.farScale * (1.0 + 15.0 * smoothstep(0.1, 0.8, pixel * scale));
        vec3 near = vec3(position.xz * scale + look.nearOffset, layer);
        vec3 far = vec3(position.xz * scale * frame.farScale + look.farOffset, layer);
        vec3 albedo =
            mix(textureGrad(albedos, near, alongX * scale, alongY * scale).rgb,
                textureGrad(albedos, far, alongX * farFootprint, alongY * farFootprint).rgb, 0.85 * afar);
        vec2 bump = textureGrad(normalMaps, near, alongX * scale, alongY * scale).xy * 2.0 - 1.0;

        ground.albedo += weight * albedo * look.tint;
        ground.slope += weight * (1.0 - afar) * vec2(-bump.x, bump.y);
        total += weight;
        if (total > 254.99) {
            return averaged(ground, 255.0);
        }
        if (present == 0) { // a fifth layer had the rest
            return averaged(ground, total);
        }
    }
}

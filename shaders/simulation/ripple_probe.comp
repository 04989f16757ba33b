#version 450
// Reads the height at points, each on the level of the pyramid that suits the body that asks.
#include "simulation/ripple_pass.glsl"

layout(binding = 3, std430) buffer Answers
{
    uint isAwake;
    float probed[];
}
answers;

// A place in the image, in texels, and its layer.
layout(binding = 4, std430) readonly buffer Probes
{
    vec4 at[];
}
probes;

void main()
{
    uint index = gl_WorkGroupID.x * rippleGroupSide * rippleGroupSide + gl_LocalInvocationIndex;
    if (index < to.w) {
        ivec2 low = ivec2(probes.at[index].xy);
        vec2 part = fract(probes.at[index].xy);
        int layer = int(probes.at[index].z);
        answers.probed[index] =
            mix(mix(load(low, layer), load(low + ivec2(1, 0), layer), part.x),
                mix(load(low + ivec2(0, 1), layer), load(low + 1, layer), part.x), part.y);
    }
}

#version 450
// Resamples part of the field to a plain grid.
#include "simulation/field_reader.glsl"

layout(local_size_x = 8, local_size_y = 8) in;
layout(binding = 3, std430) writeonly buffer Result
{
    float result[];
};

layout(push_constant) uniform Window
{
    FieldState field;
    ivec2 firstCell;
    vec2 inFirstCell; // where the window's corner lies, in cells
    float cellsPerTexel;
    int taps; // along each axis of a texel; 0 where texels and cells coincide
    int rowLength;
}
window;

float interpolated(vec2 cells)
{
    ivec2 low = ivec2(floor(cells - 0.5));
    vec2 part = cells - 0.5 - vec2(low);
    float sum = 0.0;
    for (int corner = 0; corner < (window.taps == 0 ? 1 : 4); ++corner) {
        ivec2 side = ivec2(corner & 1, corner >> 1);
        vec2 weight = mix(1.0 - part, part, vec2(side));
        sum += weight.x * weight.y * cellAt(window.firstCell + low + side, window.field).height;
    }
    return sum;
}

void main()
{
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
    int taps = max(window.taps, 1);
    float sum = 0.0;
    for (int tap = 0; tap < taps * taps; ++tap) {
        vec2 within = (vec2(tap % taps, tap / taps) + 0.5) / float(taps);
        sum += interpolated(window.inFirstCell + (vec2(texel) + within) * window.cellsPerTexel);
    }
    result[texel.y * window.rowLength + texel.x] = sum / float(taps * taps);
}

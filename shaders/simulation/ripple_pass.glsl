// What the passes over a ripple patch share. RipplePatch mirrors the constants.
#extension GL_EXT_control_flow_attributes : require

#include "common/constants.glsl"
#include "common/ripple_layout.h"
#include "common/ripple_maths.glsl"

layout(local_size_x = rippleGroupSide, local_size_y = rippleGroupSide) in;

layout(binding = 0, r32f) uniform image2DArray grids;

CONSTANTS Constants
{
    ivec4
        from; // layers: heights now, heights a step ago, foam; then the one that this level's heights are in
    ivec4 to; // likewise, for a pass that copies; then a number of that pass's own
    ivec2 size;        // of the level that the pass runs over
    ivec2 corner;      // of that level in the image
    ivec2 otherCorner; // of the level that it reads
    vec2 amounts;      // each pass names its own
};

float load(ivec2 at, int layer)
{
    return imageLoad(grids, ivec3(at, layer)).x;
}

void store(ivec2 at, int layer, float value)
{
    imageStore(grids, ivec3(at, layer), vec4(value));
}

// East, west, south and north.
vec4 around(ivec2 at, int layer)
{
    return vec4(load(at + ivec2(1, 0), layer), load(at - ivec2(1, 0), layer), load(at + ivec2(0, 1), layer),
                load(at - ivec2(0, 1), layer));
}

ivec2 ownCell()
{
    return ivec2(gl_GlobalInvocationID.xy);
}

bool isOutside()
{
    return any(greaterThanEqual(ownCell(), size));
}

// -K h at this level and all coarser ones, for a cell of this weight and height.
float accelerationAt(ivec2 at, float weight, float height)
{
    ivec2 parent = otherCorner + (ownCell() >> 1);
    ivec2 side = 2 * (ownCell() & 1) - 1;
    vec4 coarser =
        vec4(load(parent, accelerationLayer), load(parent + ivec2(side.x, 0), accelerationLayer),
             load(parent + ivec2(0, side.y), accelerationLayer), load(parent + side, accelerationLayer));
    return weightedLaplacian(height, weight, around(at, from.w), around(at, weightLayer)) +
           fromCoarser(coarser);
}

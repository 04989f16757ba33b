#version 450
// Lets steep ground slide toward its angle of repose. Each invocation owns a square of four cells and only
// moves material among them, so volume is kept with no second buffer; the squares shift from pass to pass.
#ifdef PLAIN
#include "simulation/field.glsl"

ivec2 cornerCell()
{
    return firstCell;
}

// The texel of the cell that lies `offset` from cornerCell(), and whether it takes part.
ivec3 locate(ivec2 offset)
{
    return ivec3(texelOf(firstCell + offset), 1);
}
#else
#include "simulation/page_pass.glsl"

ivec2 cornerCell()
{
    return jobs[gl_WorkGroupID.z].position * pageSide + shift;
}

ivec3 locate(ivec2 offset)
{
    ivec2 at = offset + shift;
    int slot = jobs[gl_WorkGroupID.z].members[at.x / pageSide + 2 * (at.y / pageSide)];
    return ivec3(slotPosition(max(slot, 0)) * pageSide + (at & (pageSide - 1)), slot >= 0);
}
#endif

layout(local_size_x = 8, local_size_y = 8) in;

const ivec2 pairs[6] = {{0, 1}, {2, 3}, {0, 2}, {1, 3}, {0, 3}, {1, 2}};

void main()
{
    ivec2 corner = cornerCell();
    ivec2 texels[4];
    Cell square[4];
    float before[4];
    [[unroll]] for (int i = 0; i < 4; ++i) {
        ivec2 offset = 2 * ivec2(gl_GlobalInvocationID.xy) + ivec2(i & 1, i >> 1);
        ivec3 place = locate(offset);
        texels[i] = place.xy;
        square[i] = recovered(unpackCell(imageLoad(cells, texels[i])), corner + offset, field);
        square[i].held = square[i].held || place.z == 0;
        before[i] = square[i].height;
    }

    Material material = materials[square[0].material];
    ivec2 position = corner + 2 * ivec2(gl_GlobalInvocationID.xy);
    float cohesion = crumbled(material.cohesion, position, material.noise);
    [[unroll]] for (int i = 0; i < 6; ++i) {
        int a = pairs[i].x;
        int b = pairs[i].y;
        float run = field.cellSize * (i < 4 ? 1.0 : 1.41421356);
        float moved = square[a].held || square[b].held
                          ? 0.0
                          : slide(square[a].height - square[b].height, run, material.repose, cohesion);
        square[a].height -= moved;
        square[b].height += moved;
    }

    [[unroll]] for (int i = 0; i < 4; ++i) {
        if (square[i].height != before[i]) {
            storeMoved(texels[i], covered(square[i], abs(square[i].height - before[i])), field);
        }
    }
}

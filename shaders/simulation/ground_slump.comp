#version 450
// Lets steep ground slide toward its angle of repose. Each invocation owns a square of four cells and only
// moves material among them, so volume is kept with no second buffer; the squares shift from pass to pass.
#include "simulation/page_pass.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

const ivec2 pairs[6] = {{0, 1}, {2, 3}, {0, 2}, {1, 3}, {0, 3}, {1, 2}};

void main()
{
    PageJob job = jobs[gl_WorkGroupID.z];
    ivec2 texels[4];
    Cell square[4];
    float before[4];
    [[unroll]] for (int i = 0; i < 4; ++i) {
        ivec2 at = 2 * ivec2(gl_GlobalInvocationID.xy) + shift + ivec2(i & 1, i >> 1);
        int slot = job.members[at.x / pageSide + 2 * (at.y / pageSide)];
        texels[i] = slotPosition(max(slot, 0)) * pageSide + (at & (pageSide - 1));
        square[i] = recovered(unpackCell(imageLoad(cells, texels[i])), job.position * pageSide + at, field);
        square[i].held = square[i].held || slot < 0;
        before[i] = square[i].height;
    }

    Material material = materials[square[0].material];
    ivec2 position = job.position * pageSide + 2 * ivec2(gl_GlobalInvocationID.xy) + shift;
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

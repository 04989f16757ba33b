#version 450
// Finds the pages on which something moved lately, and the neighbours that it came close to.
#include "simulation/page_pass.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

// For each job, a bit for each page of the 3 x 3 around it, in row order.
layout(binding = 3, std430) buffer Restless
{
    uint restless[];
};

const int near = 4; // cells; the view of a page reads almost this far into its neighbours

void main()
{
    ivec2 inPage = ivec2(gl_GlobalInvocationID.xy);
    Cell cell =
        unpackCell(imageLoad(cells, slotPosition(jobs[gl_WorkGroupID.z].members.x) * pageSide + inPage));
    if (cell.height != 0.0 && cell.stamp > field.step - restCheckSteps) {
        ivec2 side = 1 + ivec2(greaterThanEqual(inPage, ivec2(pageSide - near))) -
                     ivec2(lessThan(inPage, ivec2(near)));
        uint row = 2u | 1u << side.x;
        atomicOr(restless[gl_WorkGroupID.z], row << 3 | row << 3 * side.y);
    }
}

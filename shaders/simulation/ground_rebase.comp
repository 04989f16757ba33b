#version 450
// Before the materials change: writes the recovery so far into every cell, so that the new rates do not
// reach into the past, and scales the prints to the new softness.
#include "simulation/page_pass.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

void main()
{
    PageJob job = jobs[gl_WorkGroupID.z];
    ivec2 inPage = ivec2(gl_GlobalInvocationID.xy);
    ivec2 texel = slotPosition(job.members.x) * pageSide + inPage;
    Cell cell = recovered(unpackCell(imageLoad(cells, texel)), job.position * pageSide + inPage, field);
    cell.height *= materials[cell.material].gain;
    imageStore(cells, texel, packCell(cell));
}

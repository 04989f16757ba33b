#version 450
// Reads cells along a line through space and time: a cross-section, or one spot's future.
#include "simulation/field_reader.glsl"

layout(local_size_x = 8) in;
layout(binding = 3, std430) writeonly buffer Result
{
    vec4 result[];
}; // height, compaction, wetness, age

layout(push_constant) uniform Line
{
    FieldState field;
    ivec2 firstCell;
    vec2 inFirstCell;
    vec2 cellsPerSample;
    int stepsPerSample;
}
line;

void main()
{
    int index = int(gl_GlobalInvocationID.x);
    FieldState then = line.field;
    then.step += index * line.stepsPerSample;
    Cell cell =
        cellAt(line.firstCell + ivec2(floor(line.inFirstCell + float(index) * line.cellsPerSample)), then);
    result[index] = vec4(cell.height, cell.marks.xy, float(then.step - cell.stamp) * stepSeconds);
}

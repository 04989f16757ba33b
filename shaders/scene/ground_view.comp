#version 450
// Turns pages of the field into a form that filtered taps can shade, with a border taken from the
// neighbouring pages: height, its two slopes and the rate of recovery; then the marks, and whether a tread
// shows.
#include "simulation/field_reader.glsl"

const int groupSide = 8;
const int haloSide = groupSide + 2;

layout(local_size_x = groupSide, local_size_y = groupSide) in;
layout(binding = 3, rgba16f) writeonly uniform image2D view;
layout(binding = 5, rgba8) writeonly uniform image2D marksView;
#ifdef PLAIN
const float steepestShown = 4.0; // rise over run
const float heightStep = 0.0;

ivec2 ownFirstCell()
{
    return firstCell + ivec2(gl_WorkGroupID.xy) * groupSide;
}

// From -1 to 1, so that eight bits will do.
void show(ivec2 position, float height, vec2 slope, vec4 marks)
{
    imageStore(view, texelOf(position), vec4(height / heightRange, slope / steepestShown, 0.0));
    imageStore(marksView, texelOf(position), marks);
}
#else
layout(binding = 4, std430) readonly buffer Pages
{
    ivec4 pages[];
}; // x, y, slot

CONSTANTS Constants
{
    FieldState field;
    float heightStep; // m, of a tier's precision; 0 for none
};

ivec2 ownFirstCell()
{
    return pages[gl_WorkGroupID.z].xy * pageSide + ivec2(gl_WorkGroupID.xy) * groupSide - 1;
}

void show(ivec2 position, float height, vec2 slope, vec4 marks)
{
    if (all(lessThan(gl_GlobalInvocationID.xy, uvec2(viewPageSide)))) {
        ivec2 texel =
            slotPosition(pages[gl_WorkGroupID.z].z) * viewPageSide + ivec2(gl_GlobalInvocationID.xy);
        float rate = min(recoveryOf(cellAt(position, field), position, field).rate, 1e4); // fits a half float
        imageStore(view, texel, vec4(height, slope, rate));
        imageStore(marksView, texel, marks);
    }
}
#endif

shared float haloHeights[haloSide * haloSide];
shared uint haloMarks[haloSide * haloSide];

uint around(int x, int y)
{
    return (gl_LocalInvocationID.y + 1 + y) * haloSide + gl_LocalInvocationID.x + 1 + x;
}

void main()
{
    ivec2 first = ownFirstCell();
    for (int i = int(gl_LocalInvocationIndex); i < haloHeights.length(); i += groupSide * groupSide) {
        Cell cell = cellAt(first + ivec2(i % haloSide, i / haloSide) - 1, field);
        haloHeights[i] = heightStep > 0.0 ? round(cell.height / heightStep) * heightStep : cell.height;
        haloMarks[i] = packUnorm4x8(vec4(cell.marks, cell.tread != 0));
    }
    barrier();

    // Sobel slopes, and heights smoothed to match them: a print's wall is sheer, and would show its cells.
    float height = 0.0;
    vec2 slope = vec2(0.0);
    vec4 marks = vec4(0.0);
    for (int y = -1; y <= 1; ++y) {
        for (int x = -1; x <= 1; ++x) {
            float weight = float((2 - abs(x)) * (2 - abs(y)));
            float weighted = haloHeights[around(x, y)] * weight;
            marks += unpackUnorm4x8(haloMarks[around(x, y)]) * weight / 16.0;
            height += weighted / 16.0;
            slope += weighted * vec2(x, y) / (8.0 * field.cellSize);
        }
    }
    show(first + ivec2(gl_LocalInvocationID.xy), height, slope, marks);
}

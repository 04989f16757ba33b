// Reading the field as it is now. GroundField::bindForReading() fills the first two bindings.
#include "common/ground_maths.glsl"
#include "common/pages.glsl"

layout(binding = 0, r32f) readonly uniform image2D heights;
layout(binding = 1) uniform isampler2D lookup;

struct FieldState {
    Recovery recovery;
    float noise;
    int step;
};

float heightOfCell(ivec2 cell, FieldState field)
{
    ivec2 inPage = cell & (pageSide - 1);
    Page page = findPage(lookup, (cell - inPage) / pageSide);
    float stored = imageLoad(heights, slotPosition(max(page.slot, 0)) * pageSide + inPage).x;
    float seconds = float(field.step - page.stamp) * stepSeconds * recoveryPace(cell, field.noise);
    return page.slot < 0 ? 0.0 : recover(stored, seconds, field.recovery).x;
}

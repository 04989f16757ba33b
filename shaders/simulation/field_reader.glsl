// Reading any cell of the field. GroundField::bindForReading() fills the first three bindings.
#include "simulation/field.glsl"

#ifdef PLAIN
Cell cellAt(ivec2 position, FieldState field)
{
    return recovered(unpackCell(imageLoad(cells, texelOf(position))), position, field);
}
#else
layout(binding = 2) uniform isampler2D lookup;

Cell cellAt(ivec2 position, FieldState field)
{
    ivec2 inPage = position & (pageSide - 1);
    Page page = findPage(lookup, (position - inPage) / pageSide);
    uvec4 bits = imageLoad(cells, slotPosition(max(page.slot, 0)) * pageSide + inPage);
    return recovered(unpackCell(page.slot < 0 ? uvec4(0) : bits), position, field);
}
#endif

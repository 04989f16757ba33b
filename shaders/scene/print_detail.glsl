// What a print shows beyond its heights: its marks, and a tread finer than the cells.
#include "scene/prints.glsl"

struct PrintDetail {
    vec2 slope;
    vec3 marks; // as in Cell
};

PrintDetail detailOf(Print print, float cellsPerPixel)
{
    int slot = max(print.slot, 0);
    float kept = print.kept;
    vec4 marks = textureLod(markAtlas, atlasUv(slot, print.inPage), 0.0);
    Tread tread = unpackTread(
        print.slot < 0 ? 0
                       : texelFetch(groundCells, slotPosition(slot) * pageSide + ivec2(print.inPage), 0).w);
    vec2 ahead = vec2(sin(6.2831853 * tread.heading), -cos(6.2831853 * tread.heading));
    vec2 right = vec2(-ahead.y, ahead.x) * (tread.mirrored ? -1.0 : 1.0);
    vec2 fromCentre = (fract(print.inPage) - 0.5) * frame.groundCell;
    vec2 uv = tread.uv +
              vec2(dot(fromCentre, right), -dot(fromCentre, ahead)) * frame.treadsPerMetre[tread.tool].xy;
    vec2 fine = (textureLod(treads, vec3(uv, tread.tool), 0.0).xy * 255.0 - 128.0) / 127.0 * steepestTread;

    // The tool's own slopes stand in for the cells' on a print's floor, close up. Walls keep theirs.
    float floorShare =
        smoothstep(0.6, 0.95, marks.w) * (1.0 - smoothstep(1.2, 2.4, length(print.slope) / max(kept, 0.05)));
    float share =
        tread.tool == 0 ? 0.0 : frame.treadDetail * floorShare * (1.0 - smoothstep(0.5, 1.5, cellsPerPixel));
    return PrintDetail(mix(print.slope, (fine.x * right - fine.y * ahead) * kept, share), marks.xyz * kept);
}

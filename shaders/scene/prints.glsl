// The prints in the ground, as they are now.
#include "common/cell.glsl"
#include "common/ground_maths.glsl"
#include "common/pages.glsl"

struct Print {
    float height;
    vec2 slope;
    float kept;  // the share of its slopes and marks that is left since the view was drawn
    int slot;    // -1 where there is no page
    vec2 inPage; // in cells
};

vec2 atlasUv(int slot, vec2 inPage)
{
    return (vec2(slotPosition(slot) * viewPageSide + 1) + inPage) / float(atlasPages * viewPageSide);
}

// At a position relative to the eye.
Print printAt(vec2 position)
{
    vec2 cells = frame.eyeInPage + position / frame.groundCell;
    vec2 pagesAway = floor(cells / pageSide);
    vec2 inPage = cells - pagesAway * pageSide;
    Page page = findPage(printLookup, frame.eyePage + ivec2(pagesAway));
    if (page.slot < 0) {
        return Print(0.0, vec2(0.0), 0.0, -1, inPage);
    }
    vec4 stored = textureLod(printAtlas, atlasUv(page.slot, inPage), 0.0);
    vec2 now =
        recover(stored.x, float(frame.step - page.stamp) * stepSeconds, Recovery(stored.w, frame.snowfall));
    return Print(now.x, stored.yz * now.y, now.y, page.slot, inPage);
}

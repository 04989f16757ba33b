// The prints in the ground, as they are now.
#include "common/cell.glsl"
#include "common/ground_maths.glsl"
#include "common/pages.glsl"

struct Print {
    float height;
    vec2 slope;
    float rate;
    int slot;    // -1 where there is no page
    vec2 inPage; // in cells
};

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
    vec2 texel = vec2(slotPosition(page.slot) * viewPageSide + 1) + inPage;
    vec4 stored = textureLod(printAtlas, texel / float(atlasPages * viewPageSide), 0.0);
    vec2 now =
        recover(stored.x, float(frame.step - page.stamp) * stepSeconds, Recovery(stored.w, frame.snowfall));
    return Print(now.x, stored.yz * now.y, stored.w, page.slot, inPage);
}

// The prints in the ground, as they are now.
#include "common/ground_maths.glsl"
#include "common/pages.glsl"

// The height and its two slopes, at a position relative to the eye.
vec3 printAt(vec2 position)
{
    vec2 cells = frame.eyeInPage + position / frame.groundCell;
    vec2 pagesAway = floor(cells / pageSide);
    Page page = findPage(printLookup, frame.eyePage + ivec2(pagesAway));
    if (page.slot < 0) {
        return vec3(0.0);
    }
    vec2 texel = vec2(slotPosition(page.slot) * viewPageSide + 1) + (cells - pagesAway * pageSide);
    vec4 stored = textureLod(printAtlas, texel / float(atlasPages * viewPageSide), 0.0);
    float seconds = float(frame.step - page.stamp) * stepSeconds * stored.w;
    vec2 now = recover(stored.x, seconds, Recovery(frame.recoveryRate, frame.snowfall));
    return vec3(now.x, stored.yz * now.y);
}

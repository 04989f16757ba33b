// Finding the cells of the sparse ground field in its atlas.
#include "common/page_layout.h"

struct Page {
    int slot;  // -1 where nothing has touched the ground
    int stamp; // in the view's table, the step at which its heights were true
};

// Each entry is (page x, page y, slot, stamp); collisions go to the next free one.
Page findPage(isampler2D lookup, ivec2 page)
{
    int index = int(PAGE_HASH(uint(page.x), uint(page.y)));
    // Two exits on purpose: after a loop with a single exit at its end, lavapipe 22 gives the pixels that
    // left early the values of a later round.
    for (;; index = (index + 1) & (lookupEntries - 1)) {
        ivec4 entry = texelFetch(lookup, ivec2(uint(index) % lookupWidth, uint(index) / lookupWidth), 0);
        if (entry.z < 0) {
            return Page(-1, 0);
        }
        if (entry.xy == page) {
            return Page(entry.z, entry.w);
        }
    }
}

ivec2 slotPosition(int slot)
{
    return ivec2(uint(slot) % atlasPages, uint(slot) / atlasPages);
}

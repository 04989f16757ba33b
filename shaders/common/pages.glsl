// Finding the cells of the sparse ground field in its atlas.
#include "common/page_layout.h"

struct Page {
    int slot;  // -1 where nothing has touched the ground
    int stamp; // the step at which its heights were true
};

// Each entry is (page x, page y, slot, stamp); collisions go to the next free one.
Page findPage(isampler2D lookup, ivec2 page)
{
    int index = int(PAGE_HASH(uint(page.x), uint(page.y)));
    ivec4 entry;
    do {
        entry = texelFetch(lookup, ivec2(index % lookupWidth, index / lookupWidth), 0);
        index = (index + 1) & (lookupEntries - 1);
    } while (entry.z >= 0 && entry.xy != page);
    return Page(entry.z, entry.w);
}

ivec2 slotPosition(int slot)
{
    return ivec2(uint(slot) % atlasPages, uint(slot) / atlasPages);
}

// The layout of the sparse ground field. Both GLSL and C++ include this file.
#ifndef IMPRINT_PAGE_LAYOUT_H
#define IMPRINT_PAGE_LAYOUT_H

const int pageSide = 32;               // cells
const int viewPageSide = pageSide + 2; // with a border of one cell, for filtering
const int blockSide = 8;               // cells that one workgroup presses
const int atlasPages = 120;            // a side; the view's atlas then fits the 4096 that all devices allow
const int lookupWidth = 256;
const int lookupEntries = lookupWidth * 128; // a power of two, at most half full
const int contactsPerPass = 32;              // one bit each

const int restCheckSteps = 12;    // how often slumping pages are checked for having come to rest
const int materialCount = 9;      // of the enum Material
const int treadLayers = 16;       // a cell has four bits for its tool
const float steepestTread = 1.5F; // rise over run

/// Where the search for a page starts in the lookup table.
#define PAGE_HASH(x, y) ((((x) * 0x9e3779b1U) ^ ((y) * 0x85ebca77U)) >> 17)

#endif

// The layers of a ripple patch's image. Both GLSL and C++ include this file.
#ifndef IMPRINT_RIPPLE_LAYOUT_H
#define IMPRINT_RIPPLE_LAYOUT_H

// The first six take turns as the heights now, the heights a step ago, and the foam.
const int coarseLayer = 6;       // the pyramid's heights
const int accelerationLayer = 7; // of each coarse level and all above it
const int weightLayer = 8;       // from here on, as in RippleBed
const int scaleLayer = 9;
const int depthLayer = 10;
const int absorptionLayer = 11;
const int flowLayer = 12; // east, and then south
const int rippleLayers = 14;

const int rippleGroupSide = 8;
const int mostRipplePatches = 4;

#endif

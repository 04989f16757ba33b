#pragma once

#include "model/core/progress.h"
#include "model/splat/layer.h"

namespace imprint {

/// One channel of a splatmap, or one grey mask.
struct SplatChannel {
    std::string label; // such as "splat.png, red"
    std::string layer; // where it goes: a layer, a name for a new one, or empty to leave it out
    ivec2 size{0};
    PaintGrid values;
};

/// Reads images, and suggests their layers. A mask goes to the layer that its file names; all else goes in
/// order. Alpha that is opaque all over is no layer.
std::vector<SplatChannel> readSplatChannels(const std::vector<Path>& files, const Splat& splat,
                                            const Progress& progress = {});

/// Lays channels over the whole terrain, as paint. If one goes to the bottom layer they are taken as the
/// whole splatmap: they are normalised, black falls to that layer, and the grid takes their size. Otherwise
/// they lie over what is there.
Splat withChannels(Splat splat, const std::vector<SplatChannel>& channels, const Progress& progress = {});

} // namespace imprint

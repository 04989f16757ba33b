#pragma once

#include "model/splat/layer_path.h"
#include "model/splat/paint_brush.h"
#include "model/terrain/sculpt.h"

namespace imprint {

struct PaintSettings {
    PaintBrush brush{.radius = 5, .strength = 0.35, .hardness = 0.3};
    std::size_t layer = 0;
    bool usesTip = false; // the project's brush, rather than a round dab
    double stabiliser = 0;
    std::optional<dvec2> lastPoint; // of the last stroke, from which a straight one starts
    SculptBrush sculpt;
    LayerPath path;                          // the next one's width and blend
    std::optional<std::size_t> selectedPath; // of the layer's
};

} // namespace imprint

#include "model/splat/paint_brush.h"

namespace imprint {

const ParamTable<PaintBrush>& paintBrushParams()
{
    static const ParamTable<PaintBrush> table = [] {
        ParamTable<PaintBrush> params{
            bindParam({.key = "mode",
                       .label = "Mode",
                       .help = "Smooth and sharpen work on the edges between layers. Replace turns the layer "
                               "under Only on into this one.",
                       .choices = {"paint", "smooth", "sharpen", "replace"}},
                      &PaintBrush::mode),
            bindParam({.key = "radius",
                       .label = "Radius",
                       .unit = "m",
                       .range = {0.001, 100000},
                       .help = "How far a dab reaches.",
                       .usual = ParamRange{0.1, 200},
                       .logarithmic = true},
                      &PaintBrush::radius),
            bindParam({.key = "strength",
                       .label = "Strength",
                       .range = {0, 1},
                       .help = "How much one dab covers at its centre. Dabs add up."},
                      &PaintBrush::strength),
            bindParam({.key = "hardness",
                       .label = "Hardness",
                       .range = {0, 1},
                       .help = "The share of the radius that paints at full strength."},
                      &PaintBrush::hardness),
            bindParam({.key = "spacing",
                       .label = "Spacing",
                       .unit = "radii",
                       .range = {0.01, 100},
                       .help = "The distance between dabs.",
                       .usual = ParamRange{0.05, 2}},
                      &PaintBrush::spacing),
            bindParam({"rotation",
                       "Rotation",
                       "deg",
                       {-360, 360},
                       "Turns a brush tip clockwise from the stroke's direction.",
                       ParamRange{-180, 180}},
                      &PaintBrush::rotation),
            bindParam({"jitter",
                       "Jitter",
                       "radii",
                       {0, 20},
                       "How far dabs stray from the stroke.",
                       ParamRange{0, 4}},
                      &PaintBrush::jitter),
            bindParam({"spin", "Spin", "deg", {0, 180}, "Turns each dab of a tip at random, by up to this."},
                      &PaintBrush::spin),
            bindParam({.key = "pressure_sizes",
                       .label = "Pen sizes",
                       .help = "A pen's pressure sets the radius too, not just the strength."},
                      &PaintBrush::pressureSizes),
            bindParam({.key = "only_on",
                       .label = "Only on",
                       .help = "A layer, outside which the stroke does nothing."},
                      &PaintBrush::maskLayer)};
        includeParams(params, &PaintBrush::mask, paramsWhere(ruleParams(), [](const std::string& key) {
                          return key.starts_with("height.") || key.starts_with("slope.");
                      }));
        return params;
    }();
    return table;
}

} // namespace imprint

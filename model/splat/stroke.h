#pragma once

#include "model/core/path_stepper.h"
#include "model/core/progress.h"
#include "model/splat/layer.h"
#include "model/splat/paint_tip.h"

#include <span>
#include <unordered_map>

namespace imprint {

struct PaintBrush {
    double radius = 5;
    double strength = 1;
    double hardness = 0.5;
    double spacing = 0.2;
    double rotation = 0;
    PaintTipPtr tip; // round if null

    bool operator==(const PaintBrush&) const = default;
};

const ParamTable<PaintBrush>& paintBrushParams();

/// One stroke of paint. It gathers its dabs in a mask and lays that over the paint it started from, so the
/// result does not depend on how the path is cut into events, and a dab costs the same with any number of
/// layers.
class Stroke {
public:
    /// With no `layer` the stroke erases, which reveals the rules.
    Stroke(Splat base, std::optional<std::size_t> layer, const PaintBrush& brush);

    /// Continues in straight lines through `points`, and writes the tiles that changed to `splat`, which must
    /// have the base's frame and layers.
    void extend(std::span<const dvec2> points, Splat& splat, const Progress& progress = {});

    /// A tip waits for the path to show its direction; this lays the dab of a bare click.
    void finish(Splat& splat);

    std::size_t dabCount() const { return m_dabCount; }

private:
    /// For each texel, the share of the base's paint that is left.
    using Mask = std::array<float, tileArea>;

    void drawDabs(std::span<const PathStop> dabs, Splat& splat, const Progress& progress);
    void drawDab(Mask& mask, ivec2 tile, const PathStop& dab) const;
    void drawTip(Mask& mask, ivec2 first, ivec2 last, dvec2 centre, const PathStop& dab) const;
    std::vector<PaintGrid::TilePtr> compose(const Mask& mask, ivec2 tile) const;

    Splat m_base;
    std::optional<std::size_t> m_layer;
    PaintBrush m_brush;
    dvec2 m_reach; // the radius in texels
    PathStepper m_stepper;
    std::optional<PathStop> m_waiting;
    std::unordered_map<int, Mask> m_masks; // by tile
    std::size_t m_dabCount = 0;
};

} // namespace imprint

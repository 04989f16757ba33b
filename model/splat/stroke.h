#pragma once

#include "model/core/path_stepper.h"
#include "model/splat/paint_goal.h"

#include <unordered_map>

namespace imprint {

/// One stroke of paint. It gathers its dabs in a mask and lays that over the paint it started from, so the
/// result does not depend on how the path is cut into events, and a dab costs the same with any number of
/// layers.
class Stroke {
public:
    /// `layer` and `land` are as for paintGoal(). Throws if the layer is locked or hidden.
    Stroke(Splat base, std::optional<std::size_t> layer, PaintBrush brush, Land land = {});

    /// A pen's, from 0 to 1, at the next points.
    void setPressure(double pressure) { m_pressure = pressure; }

    /// Continues in straight lines through `points`, and writes the tiles that changed to `splat`, which must
    /// have the base's frame and layers.
    void extend(std::span<const dvec2> points, Splat& splat, const Progress& progress = {});

    /// A tip waits for the path to show its direction; this lays the dab of a bare click.
    void finish(Splat& splat);

    /// One dab over the whole terrain, in place of a path.
    void fill(Splat& splat, const Progress& progress = {}) const;

    std::size_t dabCount() const { return m_dabCount; }

private:
    /// For each texel, the share of the base's paint that is left.
    using Mask = std::array<float, tileArea>;

    struct Dab {
        dvec2 centre; // in texels
        dvec2 reach;
        dvec2 heading;
        double rotation;
        float travelled; // in radii
        float strength;
    };

    struct TouchedTile {
        std::vector<const Dab*> dabs; // that are yet to be drawn
        std::unique_ptr<Mask> kept;
        PaintGoal goal;
    };

    Dab dabAt(const PathStop& stop, double pressure) const;
    void drawDabs(std::span<const Dab> dabs, Splat& splat, const Progress& progress);
    void drawDab(Mask& mask, ivec2 tile, const Dab& dab) const;
    void drawTip(Mask& mask, ivec2 first, ivec2 last, dvec2 centre, const Dab& dab) const;

    Splat m_base;
    Land m_land;
    std::optional<std::size_t> m_layer;
    PaintBrush m_brush;
    PathStepper m_stepper;
    double m_pressure = 1;
    std::optional<dvec3> m_last; // point and pressure
    std::optional<Dab> m_waiting;
    std::unordered_map<int, TouchedTile> m_touched;
    std::size_t m_dabCount = 0;
};

} // namespace imprint

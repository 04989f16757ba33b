#pragma once

#include "app/brushes/canvas_view.h"
#include "model/brush/brush_design.h"

#include <QPolygonF>

namespace imprint {

/// The frame around a stacked shape on the canvas: drag inside to move it, a corner to scale, the knob to
/// turn.
class ShapeHandles {
public:
    enum class Grip { Body, Corner, Knob };

    /// `size` is the shape's own, in m.
    ShapeHandles(StackedShape entry, dvec2 size, const CanvasView& view)
        : m_entry(std::move(entry)), m_size(size), m_view(view)
    {
    }

    void draw(QPainter& painter) const;
    std::optional<Grip> gripAt(QPointF position) const;

    /// The shape after `grip` has gone from one position to another. Snapping is to 5 mm, 15° and tenths.
    StackedShape dragged(Grip grip, QPointF from, QPointF to, bool snaps) const;

private:
    /// `unit` runs from -1 to 1 across the frame.
    QPointF at(dvec2 unit) const;
    QPolygonF frame() const;
    QPointF knob() const;

    StackedShape m_entry;
    dvec2 m_size;
    CanvasView m_view;
};

} // namespace imprint

#pragma once

#include "model/core/math.h"

#include <QPointF>
#include <QRectF>

class QPainter;

namespace imprint {

/// Where a brush lies on the canvas. Brush positions are in m, to the right of and ahead of its centre.
struct CanvasView {
    static constexpr int rulerWidth = 22; // px

    QPointF centre;
    double pixelsPerMetre = 1000;

    QPointF toScreen(dvec2 point) const { return centre + QPointF(point.x, -point.y) * pixelsPerMetre; }
    dvec2 toBrush(QPointF position) const
    {
        return dvec2(position.x() - centre.x(), centre.y() - position.y()) / pixelsPerMetre;
    }
};

/// Rulers along the top and left of `area`, in millimetres or centimetres, with `pointer` marked on both.
void drawRulers(QPainter& painter, const CanvasView& view, const QRect& area, QPointF pointer);

} // namespace imprint

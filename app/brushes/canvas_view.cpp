#include "app/brushes/canvas_view.h"

#include <QPainter>

namespace imprint {

void drawRulers(QPainter& painter, const CanvasView& view, const QRect& area, QPointF pointer)
{
    constexpr int width = CanvasView::rulerWidth;
    const double least = 44 / view.pixelsPerMetre; // between numbers
    const double decade = std::pow(10, std::floor(std::log10(least)));
    const double step = decade * (2 * decade >= least ? 2 : (5 * decade >= least ? 5 : 10));
    const bool inMillimetres = step < 0.0099;
    const QColor background(0x22252a);
    const QColor ink(0x9aa2af);

    QFont small = painter.font();
    small.setPointSizeF(0.78 * small.pointSizeF());
    painter.setFont(small);
    for (const bool isUpright : {false, true}) {
        painter.save();
        if (isUpright) { // turned, so that both rulers are drawn as the top one is
            painter.setTransform(QTransform(0, -1, 1, 0, 0, area.height()), true);
        }
        const int length = isUpright ? area.height() : area.width();
        const double zero = isUpright ? area.height() - view.centre.y() : view.centre.x();
        const double tick = step / 5 * view.pixelsPerMetre;
        painter.fillRect(0, 0, length, width, background);
        painter.setPen(ink);
        for (auto index = static_cast<qint64>(-zero / tick);
             zero + tick * static_cast<double>(index) < length; ++index) {
            const double at = zero + tick * static_cast<double>(index);
            painter.drawLine(QLineF(at, index % 5 == 0 ? width - 12 : width - 4, at, width - 1));
            if (index % 5 == 0) {
                painter.drawText(
                    QPointF(at + 3, width - 9),
                    QString("%L1").arg(static_cast<double>(index) * step / 5 * (inMillimetres ? 1000 : 100)));
            }
        }
        painter.fillRect(QRectF(isUpright ? area.height() - pointer.y() : pointer.x(), 0, 1, width),
                         QColor(0x5aa2ee));
        painter.restore();
    }
    painter.fillRect(0, 0, width, width, background);
    painter.setPen(ink);
    painter.drawText(QRect(0, 0, width, width), Qt::AlignCenter, inMillimetres ? "mm" : "cm");
}

} // namespace imprint

#include "app/panels/plot.h"

#include <QPainter>

namespace imprint {

Plot::Plot(QString unit) : m_unit(std::move(unit))
{
    setFixedHeight(84);
}

void Plot::setValues(std::vector<double> values, QString span, std::vector<double> others)
{
    m_others = std::move(others);
    m_values = std::move(values);
    m_span = std::move(span);
    update();
}

void Plot::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    if (m_values.size() < 2) {
        return;
    }
    const double high = std::max(std::ranges::max(m_values), 0.0);
    const double low =
        std::min(std::ranges::min(m_values), high - 1); // at least one unit, so level ground looks level
    const double bottom = std::min(low, 0.0);
    const QRectF frame = QRectF(rect()).adjusted(4, 4, -4, -4);
    const auto heightOf = [&](double value) {
        return frame.top() + frame.height() * (high - value) / (high - bottom);
    };
    const auto curveOf = [&](const std::vector<double>& values) {
        QPolygonF curve;
        for (const double value : values) {
            curve << QPointF(frame.left() + frame.width() * static_cast<double>(curve.size()) /
                                                static_cast<double>(values.size() - 1),
                             heightOf(value));
        }
        return curve;
    };
    painter.setPen(palette().button().color());
    painter.drawLine(QLineF(frame.left(), heightOf(0), frame.right(), heightOf(0)));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(0xffb340), 1.2));
    painter.drawPolyline(curveOf(m_others));
    painter.setPen(QPen(palette().highlight().color().lighter(130), 1.6));
    painter.drawPolyline(curveOf(m_values));
    painter.setPen(palette().placeholderText().color());
    painter.drawText(frame, Qt::AlignTop | Qt::AlignLeft, QString("%L1 %2").arg(high, 0, 'f', 0).arg(m_unit));
    painter.drawText(frame, Qt::AlignBottom | Qt::AlignLeft,
                     QString("%L1 %2").arg(bottom, 0, 'f', 0).arg(m_unit));
    painter.drawText(frame, Qt::AlignBottom | Qt::AlignRight, m_span);
}

} // namespace imprint

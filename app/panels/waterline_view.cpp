#include "app/panels/waterline_view.h"

#include "model/physics/body_tuning.h"

#include <QMouseEvent>
#include <QPainter>

namespace imprint {

WaterlineView::WaterlineView(std::function<void(double, EditPhase)> dragged) : m_dragged(std::move(dragged))
{
    setObjectName("waterline");
    setFixedHeight(112);
    setCursor(Qt::SizeVerCursor);
    setToolTip(QObject::tr("Drag the waterline, and the mass is solved. The cross is the centre of mass; the "
                           "dots are the points for engine scripts."));
}

void WaterlineView::show(const FloatingBody& body, std::vector<FloatPoint> points)
{
    if (!m_body || &m_body->hull() != &body.hull()) {
        m_silhouette = {};
    }
    m_body = body;
    m_points = std::move(points);
    update();
}

double WaterlineView::pixelsPerMetre() const
{
    const Hull& hull = m_body->hull();
    return 0.84 * std::min(width() / std::abs(glm::dot(hull.size, hull.bow)), height() / hull.size.y);
}

QPointF WaterlineView::toScreen(const dvec3& point) const
{
    return QRectF(rect()).center() +
           QPointF(glm::dot(point, m_body->hull().bow), -point.y) * pixelsPerMetre();
}

void WaterlineView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    if (!m_body) {
        return;
    }
    const Hull& hull = m_body->hull();
    if (m_silhouette.size() != 2 * size()) {
        m_silhouette = QPixmap(2 * size());
        m_silhouette.fill(Qt::transparent);
        QPainter outline(&m_silhouette);
        outline.setPen(QColor(0xb9a07c));
        outline.setBrush(outline.pen().color());
        const auto corner = [&](std::size_t index) {
            return 2 * toScreen(dvec3(hull.surface->corners[index]) * hull.size);
        };
        for (std::size_t first = 0; first < hull.surface->corners.size(); first += 3) {
            outline.drawConvexPolygon(std::array{corner(first), corner(first + 1), corner(first + 2)}.data(),
                                      3);
        }
    }
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.drawPixmap(rect(), m_silhouette);
    const double level = toScreen({0, m_body->waterline(), 0}).y();
    painter.fillRect(QRectF(0, level, width(), height()), QColor(0x2d, 0x7f, 0xc4, 120));
    painter.setPen(QPen(QColor(0x8fd0ff), 1.6));
    painter.drawLine(QLineF(0, level, width(), level));
    painter.drawText(QRectF(0, 0, width() - 4, height() - 2), Qt::AlignRight | Qt::AlignBottom,
                     m_body->displacement() < hull.volume ? QString() : QObject::tr("it sinks"));
    const QPointF centre = toScreen(m_body->centreOfMass());
    painter.setPen(QPen(QColor(0x1d1f24), 1.6));
    painter.drawLines(QList{QLineF(centre - QPointF(5, 0), centre + QPointF(5, 0)),
                            QLineF(centre - QPointF(0, 5), centre + QPointF(0, 5))});
    painter.setBrush(QColor(0xffb340));
    for (const FloatPoint& point : m_points) {
        painter.drawEllipse(toScreen(point.at), 3.5, 3.5);
    }
}

void WaterlineView::drag(const QMouseEvent& event, EditPhase phase)
{
    if (m_body) {
        const double tall = m_body->hull().size.y;
        m_dragged(std::clamp(tall / 2 + (height() / 2.0 - event.position().y()) / pixelsPerMetre(),
                             0.02 * tall, 0.98 * tall),
                  phase);
    }
}

void WaterlineView::mousePressEvent(QMouseEvent* event)
{
    drag(*event, EditPhase::Dragging);
}

void WaterlineView::mouseMoveEvent(QMouseEvent* event)
{
    drag(*event, EditPhase::Dragging);
}

void WaterlineView::mouseReleaseEvent(QMouseEvent* event)
{
    drag(*event, EditPhase::Done);
}

} // namespace imprint

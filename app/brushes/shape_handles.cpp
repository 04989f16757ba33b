#include "app/brushes/shape_handles.h"

#include "model/brush/stacking.h"

#include <QPainter>

namespace imprint {
namespace {

constexpr double gripRadius = 8; // px

double roundedTo(double value, double steps)
{
    return std::round(value * steps) / steps;
}

} // namespace

QPointF ShapeHandles::at(dvec2 unit) const
{
    return m_view.toScreen(dvec2(m_entry.x, m_entry.y) +
                           axesOf(m_entry) * (unit * m_size * m_entry.scale / 2.0));
}

QPolygonF ShapeHandles::frame() const
{
    return {at({-1, -1}), at({1, -1}), at({1, 1}), at({-1, 1})};
}

QPointF ShapeHandles::knob() const
{
    const dvec2 ahead = axesOf(m_entry)[1];
    return at({0, 1}) + 3 * gripRadius * QPointF(ahead.x, -ahead.y);
}

void ShapeHandles::draw(QPainter& painter) const
{
    painter.setPen(QPen(QColor(0xffb340), 1.4));
    painter.setBrush(Qt::NoBrush);
    painter.drawPolygon(frame());
    painter.drawLine(at({0, 1}), knob());
    painter.setBrush(QColor(0x22252a));
    painter.drawEllipse(knob(), 5, 5);
    for (const QPointF corner : frame()) {
        painter.drawRect(QRectF(corner - QPointF(3.5, 3.5), QSizeF(7, 7)));
    }
}

std::optional<ShapeHandles::Grip> ShapeHandles::gripAt(QPointF position) const
{
    const auto isNear = [&](QPointF point) { return QLineF(point, position).length() <= gripRadius; };
    if (isNear(at({0, 0}))) { // first, so that a tiny shape can still be moved
        return Grip::Body;
    }
    if (isNear(knob())) {
        return Grip::Knob;
    }
    if (std::ranges::any_of(frame(), isNear)) {
        return Grip::Corner;
    }
    return frame().containsPoint(position, Qt::OddEvenFill) ? std::optional(Grip::Body) : std::nullopt;
}

StackedShape ShapeHandles::dragged(Grip grip, QPointF from, QPointF to, bool snaps) const
{
    StackedShape entry = m_entry;
    const auto set = [&](const char* key, double value) {
        const Param<StackedShape>& param = findParam(placementParams(), key);
        param.set(entry, std::clamp(value, param.spec.range.min, param.spec.range.max));
    };
    const QLineF before(at({0, 0}), from);
    const QLineF after(at({0, 0}), to);
    if (grip == Grip::Body) {
        const dvec2 moved = m_view.toBrush(to) - m_view.toBrush(from);
        set("x", roundedTo(entry.x + moved.x, snaps ? 200 : 1e4));
        set("y", roundedTo(entry.y + moved.y, snaps ? 200 : 1e4));
    } else if (grip == Grip::Corner) {
        set("scale", roundedTo(entry.scale * after.length() / before.length(), snaps ? 10 : 1e3));
    } else {
        set("angle",
            roundedTo(std::remainder(entry.angle - before.angleTo(after), 360), snaps ? 1.0 / 15 : 10));
    }
    return entry;
}

} // namespace imprint

#include "app/brushes/brush_canvas.h"

#include <QMouseEvent>
#include <QPainter>

namespace imprint {

BrushCanvas::BrushCanvas(BrushSession& session) : m_session(session)
{
    setObjectName("brushCanvas");
    setMouseTracking(true);
    setMinimumSize(200, 200);
    setFocusPolicy(Qt::ClickFocus);
    connect(&session, &BrushSession::drawn, this, &BrushCanvas::refit);
    connect(&session, &BrushSession::changed, this, qOverload<>(&QWidget::update));
    connect(&session.document(), &Document::interrupting, this, &BrushCanvas::endDrag);
}

void BrushCanvas::setTouchUp(const std::optional<TouchUp>& settings)
{
    m_touchUp = settings;
    update();
}

void BrushCanvas::fit()
{
    m_fits = true;
    refit();
}

void BrushCanvas::refit()
{
    const Brush& brush = m_session.drawing().brush;
    if (m_fits && !m_drag && !brush.reach.empty()) {
        const QRectF room = QRectF(rect()).adjusted(CanvasView::rulerWidth, CanvasView::rulerWidth, 0, 0);
        const double length = brush.kind == BrushKind::Roll ? brush.size.x : brush.size.y;
        m_view = {room.center(), 0.86 * std::min(room.width() / brush.size.x, room.height() / length)};
    }
    update();
}

void BrushCanvas::resizeEvent(QResizeEvent* /*event*/)
{
    refit();
}

void BrushCanvas::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), QColor(0x17191d));
    const BrushSession::Drawing& drawing = m_session.drawing();
    if (!drawing.error.isEmpty()) {
        painter.setPen(QColor(0xff8a78));
        painter.drawText(rect().adjusted(48, 48, -24, -24), Qt::AlignCenter | Qt::TextWordWrap,
                         drawing.error);
    } else if (!drawing.picture.isNull()) {
        drawPicture(painter);
    }

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_touchUp && m_pointer) {
        painter.setPen(QPen(QColor(0xffb340), 1.4));
        painter.drawEllipse(*m_pointer, m_touchUp->radius * m_view.pixelsPerMetre,
                            m_touchUp->radius * m_view.pixelsPerMetre);
    } else if (const std::optional<ShapeHandles> handles = handlesOf(m_session.selected());
               handles && !m_touchUp) {
        painter.translate(unmirrored({0, 0}));
        painter.scale(unmirrored({1, 0}).x() > unmirrored({0, 0}).x() ? 1 : -1, 1);
        handles->draw(painter);
    }
    painter.restore();
    drawRulers(painter, m_view, rect(), m_pointer.value_or(QPointF(-1, -1)));
}

void BrushCanvas::drawPicture(QPainter& painter) const
{
    const BrushSession::Drawing& drawing = m_session.drawing();
    const dvec2 half = drawing.pictureSize / 2.0;
    const QRectF place(m_view.toScreen({-half.x, half.y}), m_view.toScreen({half.x, -half.y}));
    const bool showsTexels = place.width() > 5 * drawing.picture.width();
    painter.setRenderHint(QPainter::SmoothPixmapTransform, !showsTexels);
    const bool repeats = drawing.brush.kind == BrushKind::Roll && place.height() >= 2;
    const double first = repeats ? std::floor(-place.top() / place.height()) : 0;
    const double last = repeats ? (height() - place.top()) / place.height() : 0;
    for (auto copy = static_cast<int>(first); copy <= last; ++copy) {
        painter.drawImage(place.translated(0, copy * place.height()), drawing.picture);
    }
    painter.setPen(QPen(QColor(0x5a616d), 1, Qt::DashLine));
    painter.drawRect(place.adjusted(-3, 0, 3, 0));
    painter.setPen(QColor(0x9aa2af));
    painter.drawText(rect().adjusted(0, CanvasView::rulerWidth + 4, -8, 0), Qt::AlignTop | Qt::AlignRight,
                     tr("travel ↑"));
}

QPointF BrushCanvas::unmirrored(QPointF position) const
{
    return m_session.drawing().brush.isMirrored ? QPointF(2 * m_view.centre.x() - position.x(), position.y())
                                                : position;
}

std::optional<ShapeHandles> BrushCanvas::handlesOf(std::optional<std::size_t> index) const
{
    const std::vector<dvec2>& sizes = m_session.drawing().stackSizes;
    if (!index || *index >= sizes.size()) {
        return std::nullopt;
    }
    return ShapeHandles(m_session.design().stack[*index], sizes[*index], m_view);
}

void BrushCanvas::mousePressEvent(QMouseEvent* event)
{
    if (m_drag) {
        return;
    }
    m_pointer = event->position();
    if (event->button() != Qt::LeftButton) {
        m_drag = [this](const QMouseEvent& moved) {
            m_view.centre += moved.position() - m_pointer.value_or(moved.position());
            m_fits = false;
        };
        return;
    }
    m_drag = m_touchUp ? beginStroke() : beginMove(unmirrored(event->position()));
    if (m_touchUp) {
        m_drag(*event);
    }
}

BrushCanvas::Drag BrushCanvas::beginStroke()
{
    m_dragLabel = tr("Touch Up");
    return [this, stroke = *m_touchUp,
            index = m_session.design().touchUps.size()](const QMouseEvent& event) mutable {
        const dvec2 point = glm::round(m_view.toBrush(unmirrored(event.position())) * 1e5) / 1e5;
        if (stroke.points.empty() || glm::distance(point, stroke.points.back()) > stroke.radius / 4) {
            stroke.points.push_back(point);
            m_session.edit({}, EditPhase::Dragging, [&](BrushDesign& design) {
                design.touchUps.resize(index);
                design.touchUps.push_back(std::make_shared<const TouchUp>(stroke));
            });
        }
    };
}

BrushCanvas::Drag BrushCanvas::beginMove(QPointF position)
{
    // The selected shape's handles come first, and then the shapes from the top down.
    std::vector candidates{m_session.selected()};
    for (std::size_t index = m_session.design().stack.size(); index-- > 0;) {
        candidates.emplace_back(index);
    }
    for (const std::optional<std::size_t> index : candidates) {
        const std::optional<ShapeHandles> handles = handlesOf(index);
        const std::optional<ShapeHandles::Grip> grip = handles ? handles->gripAt(position) : std::nullopt;
        if (grip && (index == m_session.selected() || grip == ShapeHandles::Grip::Body)) {
            m_session.select(index);
            m_dragLabel = tr("Move Shape");
            return [=, this](const QMouseEvent& event) {
                const StackedShape moved = handles->dragged(*grip, position, unmirrored(event.position()),
                                                            event.modifiers().testFlag(Qt::ShiftModifier));
                m_session.edit({}, EditPhase::Dragging,
                               [&](BrushDesign& design) { design.stack[*index] = moved; });
            };
        }
    }
    m_session.select(std::nullopt);
    return {};
}

void BrushCanvas::mouseMoveEvent(QMouseEvent* event)
{
    if (m_drag) {
        m_drag(*event);
    } else {
        const std::optional<ShapeHandles> handles =
            m_touchUp ? std::nullopt : handlesOf(m_session.selected());
        const std::optional<ShapeHandles::Grip> grip =
            handles ? handles->gripAt(unmirrored(event->position())) : std::nullopt;
        constexpr std::array cursors{Qt::SizeAllCursor, Qt::SizeFDiagCursor, Qt::PointingHandCursor};
        setCursor(grip ? cursors[static_cast<std::size_t>(*grip)] : Qt::CrossCursor);
    }
    m_pointer = event->position();
    update();
}

void BrushCanvas::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    endDrag();
}

void BrushCanvas::endDrag()
{
    m_drag = {};
    if (const QString label = std::exchange(m_dragLabel, {}); !label.isEmpty()) {
        m_session.document().commit(label);
    }
}

void BrushCanvas::wheelEvent(QWheelEvent* event)
{
    const double zoomed =
        std::clamp(m_view.pixelsPerMetre * std::pow(1.25, event->angleDelta().y() / 120.0), 2.0, 1e5);
    m_view = {event->position() + (m_view.centre - event->position()) * zoomed / m_view.pixelsPerMetre,
              zoomed};
    m_fits = false;
    update();
}

void BrushCanvas::leaveEvent(QEvent* /*event*/)
{
    m_pointer.reset();
    update();
}

} // namespace imprint

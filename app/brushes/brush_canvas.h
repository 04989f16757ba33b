#pragma once

#include "app/brushes/brush_session.h"
#include "app/brushes/shape_handles.h"

#include <QWidget>

namespace imprint {

/// The brush as seen from above, between rulers. Its stacked shapes are moved here, and it is touched up.
class BrushCanvas : public QWidget {
    Q_OBJECT

public:
    explicit BrushCanvas(BrushSession& session);

    /// With a value, a drag draws such a stroke rather than moving a shape.
    void setTouchUp(const std::optional<TouchUp>& settings);
    /// Shows the whole brush, and goes on doing so until the user zooms or pans.
    void fit();

    const CanvasView& view() const { return m_view; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    using Drag = std::function<void(const QMouseEvent&)>;

    void refit();
    void drawPicture(QPainter& painter) const;
    /// Turns positions on the design into those on the picture, and back: a left foot is drawn mirrored.
    QPointF unmirrored(QPointF position) const;
    std::optional<ShapeHandles> handlesOf(std::optional<std::size_t> index) const;
    Drag beginStroke();
    Drag beginMove(QPointF position);
    void endDrag();

    BrushSession& m_session;
    CanvasView m_view;
    bool m_fits = true;
    std::optional<TouchUp> m_touchUp;
    std::optional<QPointF> m_pointer;
    Drag m_drag;
    QString m_dragLabel; // of the edit that the drag makes, if it makes one
};

} // namespace imprint

#pragma once

#include "app/panels/field.h"
#include "model/physics/float_points.h"

#include <QPixmap>

namespace imprint {

/// A hull from the side, with its waterline, which can be dragged, its centre of mass and its float points.
class WaterlineView : public QWidget {
public:
    /// `dragged` gets the draft in m.
    explicit WaterlineView(std::function<void(double, EditPhase)> dragged);

    void show(const FloatingBody& body, std::vector<FloatPoint> points);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    double pixelsPerMetre() const;
    QPointF toScreen(const dvec3& point) const;
    void drag(const QMouseEvent& event, EditPhase phase);

    std::function<void(double, EditPhase)> m_dragged;
    std::optional<FloatingBody> m_body;
    std::vector<FloatPoint> m_points;
    QPixmap m_silhouette; // null when it is out of date
};

} // namespace imprint

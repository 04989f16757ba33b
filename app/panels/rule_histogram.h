#pragma once

#include "app/panels/field.h"
#include "model/splat/sites.h"

#include <QWidget>

namespace imprint {

/// How much of the terrain has each value of a quantity, with a rule's limits to drag over it.
class RuleHistogram : public QWidget {
public:
    using Edited = std::function<void(const Band&, EditPhase)>;

    explicit RuleHistogram(Edited edited);

    /// In rising order.
    void setValues(const Plane& values, const QString& unit);
    void setBand(const Band& band, bool wraps);
    ParamRange range() const { return m_range; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    double toScreen(double value) const;
    void dragTo(double x, EditPhase phase);

    Edited m_edited;
    std::array<int, 64> m_counts{};
    ParamRange m_range{0, 1};
    QString m_unit;
    Band m_band;
    bool m_wraps = false;
    std::optional<double> Band::* m_held = nullptr;
};

} // namespace imprint

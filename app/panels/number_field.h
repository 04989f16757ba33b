#pragma once

#include "app/panels/field.h"

class QCheckBox;
class QLineEdit;
class QSlider;

namespace imprint {

/// A slider over the usual range, and a box that takes any value and scrubs when it is dragged. An optional
/// number has a check box too.
class NumberField : public Field {
public:
    NumberField(ParamSpec spec, Edited edited);

    void setValue(const ParamValue& value) override;
    void setUsualRange(ParamRange range) override;

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void onTyped();
    void scrub(const QMouseEvent& event);
    void endDrag();
    double valueAt(double position, double stride = 5) const;
    double positionOf(double value) const;

    ParamSpec m_spec;
    Edited m_edited;
    ParamRange m_usual;
    std::optional<double> m_lastSet;   // comes back when the check box is ticked again
    std::optional<double> m_dragged;   // during a drag that has moved
    std::optional<double> m_pressedAt; // the pointer's X, while it is down on the box
    double m_scrubbed = 0;             // a position of the slider, which may lie past its ends
    QCheckBox* m_enabled;
    QSlider* m_slider;
    QLineEdit* m_text;
};

} // namespace imprint

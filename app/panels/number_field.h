#pragma once

#include "app/panels/field.h"

class QCheckBox;
class QLineEdit;
class QSlider;

namespace imprint {

/// A slider over the usual range, and a box that takes any value. An optional number has a check box too.
class NumberField : public Field {
public:
    NumberField(ParamSpec spec, Edited edited);

    void setValue(const ParamValue& value) override;
    void setUsualRange(ParamRange range) override;

private:
    void onTyped();
    double valueAt(int position) const;
    int positionOf(double value) const;

    ParamSpec m_spec;
    Edited m_edited;
    ParamRange m_usual;
    std::optional<double> m_lastSet; // comes back when the check box is ticked again
    std::optional<double> m_dragged; // during a drag that has moved
    QCheckBox* m_enabled;
    QSlider* m_slider;
    QLineEdit* m_text;
};

} // namespace imprint

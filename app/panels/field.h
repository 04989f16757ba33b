#pragma once

#include "model/params/param_spec.h"

#include <QWidget>

#include <functional>

namespace imprint {

enum class EditPhase { Dragging, Done };

/// The widget for one parameter.
class Field : public QWidget {
public:
    /// Gets the value unchecked: typed text arrives as text.
    using Edited = std::function<void(const ParamValue&, EditPhase)>;

    /// Shows `value` without reporting an edit.
    virtual void setValue(const ParamValue& value) = 0;

    /// What a number's slider covers.
    virtual void setUsualRange(ParamRange /*range*/) {}
};

Field* createField(const ParamSpec& spec, Field::Edited edited);

/// Lets the wheel scroll the panel past `widget`, rather than change its value by accident.
void ignoreWheel(QWidget& widget);

} // namespace imprint

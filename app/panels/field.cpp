#include "app/panels/field.h"

#include "app/document/wording.h"
#include "app/panels/number_field.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QEvent>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QPushButton>

namespace imprint {
namespace {

QString textOf(const ParamValue& value)
{
    return QString::fromStdString(formatValue(value));
}

/// A field that is one widget.
template <class Widget>
class PlainField : public Field {
protected:
    PlainField()
    {
        auto* layout = new QHBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(widget);
    }

    Widget* const widget = new Widget;
};

class ChoiceField : public PlainField<QComboBox> {
public:
    ChoiceField(const ParamSpec& spec, const Edited& edited)
    {
        for (const std::string& choice : spec.choices) {
            widget->addItem(shown(choice), QString::fromStdString(choice));
        }
        ignoreWheel(*widget);
        connect(widget, &QComboBox::textActivated, this, [this, edited](const QString& choice) {
            edited(widget->itemData(widget->findText(choice)).toString().toStdString(), EditPhase::Done);
        });
    }

    void setValue(const ParamValue& value) override
    {
        widget->setPlaceholderText(shown(formatValue(value))); // for a value that the list does not offer
        widget->setCurrentIndex(widget->findData(textOf(value)));
    }
};

class FlagField : public PlainField<QCheckBox> {
public:
    explicit FlagField(const Edited& edited)
    {
        connect(widget, &QCheckBox::clicked, this,
                [edited](bool ticked) { edited(ticked, EditPhase::Done); });
    }

    void setValue(const ParamValue& value) override { widget->setChecked(value == ParamValue(true)); }
};

class TextField : public PlainField<QLineEdit> {
public:
    explicit TextField(const Edited& edited)
    {
        connect(widget, &QLineEdit::editingFinished, this, [this, edited] {
            if (widget->isModified()) {
                widget->setModified(false);
                edited(widget->text().toStdString(), EditPhase::Done);
            }
        });
    }

    void setValue(const ParamValue& value) override
    {
        if (!widget->isModified()) {
            widget->setText(textOf(value));
        }
    }
};

class ColorField : public PlainField<QPushButton> {
public:
    explicit ColorField(const Edited& edited)
    {
        connect(widget, &QPushButton::clicked, this, [this, edited] {
            if (const QColor chosen = QColorDialog::getColor(m_color, window()); chosen.isValid()) {
                edited(chosen.name().toStdString(), EditPhase::Done);
            }
        });
    }

    void setValue(const ParamValue& value) override
    {
        if (m_color == QColor(textOf(value))) {
            return;
        }
        m_color = QColor(textOf(value));
        QPixmap swatch(widget->iconSize());
        swatch.fill(m_color);
        widget->setIcon(swatch);
        widget->setText(m_color.name());
    }

private:
    QColor m_color;
};

class WheelIgnorer : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::Wheel) {
            event->ignore();
        }
        return event->type() == QEvent::Wheel;
    }
};

} // namespace

Field* createField(const ParamSpec& spec, Field::Edited edited)
{
    switch (spec.kind) {
    case ParamKind::Choice:
        return new ChoiceField(spec, edited);
    case ParamKind::Flag:
        return new FlagField(edited);
    case ParamKind::Color:
        return new ColorField(edited);
    case ParamKind::Text:
        return new TextField(edited);
    default:
        return new NumberField(spec, std::move(edited));
    }
}

void ignoreWheel(QWidget& widget)
{
    widget.setFocusPolicy(Qt::StrongFocus);
    widget.installEventFilter(new WheelIgnorer(&widget));
}

} // namespace imprint

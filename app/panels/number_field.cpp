#include "app/panels/number_field.h"

#include "app/document/wording.h"

#include <QCheckBox>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QLocale>
#include <QMouseEvent>
#include <QSlider>

#include <utility>

namespace imprint {
namespace {

constexpr int positions = 1000;

/// A logarithmic slider spans this ratio, and still reaches its minimum, which may be 0.
constexpr double logarithmicRatio = 200;

double toPlaces(double value, int places)
{
    return QString::number(value, 'f', std::max(places, 0)).toDouble();
}

} // namespace

NumberField::NumberField(ParamSpec spec, Edited edited)
    : m_spec(std::move(spec)),
      m_edited(std::move(edited)),
      m_usual(m_spec.usual.value_or(m_spec.range)),
      m_enabled(new QCheckBox),
      m_slider(new QSlider(Qt::Horizontal)),
      m_text(new QLineEdit)
{
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_enabled);
    layout->addWidget(m_slider, 1);
    layout->addWidget(m_text);
    m_enabled->setVisible(m_spec.optional);
    m_slider->setRange(0, positions);
    m_slider->setSingleStep(positions / 100);
    m_slider->setPageStep(positions / 10);
    m_slider->setMinimumWidth(48);
    ignoreWheel(*m_slider);
    m_text->setAlignment(Qt::AlignRight);
    m_text->setPlaceholderText(QObject::tr("not set"));
    m_text->setFixedWidth(fontMetrics().horizontalAdvance("1000 kg/m³") + 12);
    m_text->setCursor(Qt::SizeHorCursor);
    m_text->setFocusPolicy(Qt::TabFocus); // a click that does not become a drag gives it the focus
    m_text->installEventFilter(this);

    connect(m_slider, &QSlider::valueChanged, this, [this](int position) {
        const bool dragging = m_slider->isSliderDown();
        m_dragged = dragging ? std::optional(valueAt(position)) : std::nullopt;
        m_edited(valueAt(position), dragging ? EditPhase::Dragging : EditPhase::Done);
    });
    connect(m_slider, &QSlider::sliderReleased, this, &NumberField::endDrag);
    connect(m_text, &QLineEdit::editingFinished, this, &NumberField::onTyped);
    connect(m_text, &QLineEdit::returnPressed, m_text, &QWidget::clearFocus,
            Qt::QueuedConnection); // so that keys work again
    connect(m_enabled, &QCheckBox::clicked, this, [this](bool ticked) {
        m_edited(ticked ? ParamValue(m_lastSet.value_or(valueAt(positions / 2.0))) : ParamValue(),
                 EditPhase::Done);
    });
}

void NumberField::setValue(const ParamValue& value)
{
    const double* number = std::get_if<double>(&value);
    m_enabled->setChecked(number != nullptr);
    m_slider->setEnabled(number != nullptr);
    if (number) {
        m_lastSet = *number;
    }
    if (!m_slider->isSliderDown()) {
        const QSignalBlocker quiet(m_slider);
        m_slider->setValue(
            number ? static_cast<int>(std::lround(std::clamp<double>(positionOf(*number), 0, positions)))
                   : 0);
    }
    if (!m_text->isModified()) {
        QLocale digits = locale();
        digits.setNumberOptions(QLocale::OmitGroupSeparator);
        const int shown = number && std::abs(*number) >= 1e4 ? 8 : 5;
        m_text->setText(number ? digits.toString(*number, 'g', shown) + unitSuffix(m_spec.unit) : QString());
        m_text->setCursorPosition(0); // a long number shows its first digits
    }
}

void NumberField::setUsualRange(ParamRange range)
{
    m_usual = {std::max(range.min, m_spec.range.min), std::min(range.max, m_spec.range.max)};
}

bool NumberField::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut) {
        m_text->setCursor(event->type() == QEvent::FocusIn ? Qt::IBeamCursor : Qt::SizeHorCursor);
    }
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    if (!mouse || m_text->hasFocus()) {
        return false;
    }
    if (event->type() == QEvent::MouseButtonRelease && std::exchange(m_pressedAt, std::nullopt)) {
        if (!m_dragged) {
            m_text->setFocus();
            m_text->selectAll();
        }
        endDrag();
    } else if (event->type() == QEvent::MouseMove && m_pressedAt) {
        scrub(*mouse);
    } else if (mouse->button() == Qt::LeftButton) {
        m_pressedAt = mouse->position().x();
        m_scrubbed = m_lastSet ? positionOf(*m_lastSet) : positions / 2.0;
    }
    return true;
}

void NumberField::scrub(const QMouseEvent& event)
{
    constexpr double threshold = 4; // px
    const double moved = event.position().x() - *m_pressedAt;
    if (m_dragged || std::abs(moved) >= threshold) {
        const double stride = event.modifiers().testFlag(Qt::ShiftModifier) ? 0.25 : 2.5; // positions a pixel
        m_pressedAt = event.position().x();
        m_scrubbed = std::clamp(m_scrubbed + stride * moved, positionOf(m_spec.range.min),
                                positionOf(m_spec.range.max));
        m_dragged = valueAt(m_scrubbed, stride);
        m_edited(*m_dragged, EditPhase::Dragging);
    }
}

void NumberField::endDrag()
{
    if (const std::optional<double> last = std::exchange(m_dragged, std::nullopt)) {
        m_edited(*last, EditPhase::Done);
    }
}

void NumberField::onTyped()
{
    if (!m_text->isModified()) {
        return;
    }
    m_text->setModified(false);
    QString text = m_text->text().trimmed();
    if (const QString unit = unitSuffix(m_spec.unit).trimmed(); text.endsWith(unit)) {
        text.chop(unit.size());
    }
    text.replace(locale().decimalPoint(), ".").replace(locale().negativeSign(), "-");
    m_edited(text.isEmpty() ? ParamValue() : ParamValue(text.toStdString()), EditPhase::Done);
}

double NumberField::valueAt(double position, double stride) const
{
    const auto exactAt = [this](double at) {
        const double along = at / positions;
        const double share =
            m_spec.logarithmic ? (std::pow(logarithmicRatio, along) - 1) / (logarithmicRatio - 1) : along;
        return glm::mix(m_usual.min, m_usual.max, share);
    };
    // No more digits than a stride can tell apart.
    const double step = std::max(exactAt(position + stride) - exactAt(position), 1e-9);
    const int places = m_spec.kind == ParamKind::Integer ? 0 : static_cast<int>(std::ceil(-std::log10(step)));
    return std::clamp(toPlaces(exactAt(position), places), m_spec.range.min, m_spec.range.max);
}

double NumberField::positionOf(double value) const
{
    const double share = (value - m_usual.min) / std::max(m_usual.max - m_usual.min, 1e-9);
    return positions * (m_spec.logarithmic ? std::log1p(std::max(share * (logarithmicRatio - 1), -0.99)) /
                                                 std::log(logarithmicRatio)
                                           : share);
}

} // namespace imprint

#include "app/panels/rule_histogram.h"

#include <QMouseEvent>
#include <QPainter>

namespace imprint {
namespace {

constexpr double margin = 6; // pixels; a limit that is dragged into it is lifted

} // namespace

RuleHistogram::RuleHistogram(Edited edited) : m_edited(std::move(edited))
{
    setObjectName("ruleHistogram");
    setFixedHeight(72);
    setCursor(Qt::SizeHorCursor);
    setToolTip(
        tr("How much of the terrain has each value. Drag a limit in from either side, or out to lift it."));
}

void RuleHistogram::setValues(const Plane& values, const QString& unit)
{
    m_unit = unit;
    m_counts = {};
    if (!values.empty()) {
        const std::size_t strays = values.size() / 1000;
        m_range = {values[strays],
                   std::max<double>(values[values.size() - 1 - strays], values[strays] + 0.01)};
    }
    for (const float value : values) {
        ++m_counts[static_cast<std::size_t>(
            std::clamp((value - m_range.min) / (m_range.max - m_range.min), 0.0, 0.999) *
            static_cast<double>(m_counts.size()))];
    }
    update();
}

void RuleHistogram::setBand(const Band& band, bool wraps)
{
    m_band = band;
    m_wraps = wraps;
    update();
}

double RuleHistogram::toScreen(double value) const
{
    return margin +
           (width() - 2 * margin) * std::clamp((value - m_range.min) / (m_range.max - m_range.min), 0.0, 1.0);
}

void RuleHistogram::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    const double floor = height() - fontMetrics().height();
    const double low = toScreen(m_band.min.value_or(m_range.min));
    const double high = toScreen(m_band.max.value_or(m_range.max));
    const double bar = (width() - 2 * margin) / static_cast<double>(m_counts.size());
    const double most = std::max(std::ranges::max(m_counts), 1);
    for (double left = margin; const int count : m_counts) {
        const double middle = left + bar / 2;
        const bool isInside =
            m_wraps && low > high ? middle >= low || middle <= high : middle >= low && middle <= high;
        const double tall = (floor - 4) * std::sqrt(count / most); // so that rare values show
        painter.fillRect(QRectF(left, floor - tall, bar, tall),
                         isInside ? QColor(0x4d9be6) : QColor(0x4a505a));
        left += bar;
    }
    painter.setPen(QPen(QColor(0xf0a840), 2));
    for (const double x : {low, high}) {
        painter.drawLine(QPointF(x, 2), QPointF(x, floor));
    }
    painter.setPen(QColor(0x8d95a1));
    const auto label = [&](double value) {
        return QString("%L1 %2").arg(value, 0, 'f', m_range.max - m_range.min < 10 ? 2 : 0).arg(m_unit);
    };
    const QRectF labels(margin, floor, width() - 2 * margin, height() - floor);
    painter.drawText(labels, Qt::AlignLeft, label(m_range.min));
    painter.drawText(labels, Qt::AlignRight, label(m_range.max));
}

void RuleHistogram::mousePressEvent(QMouseEvent* event)
{
    const auto away = [&](double value) { return std::abs(toScreen(value) - event->position().x()); };
    m_held = away(m_band.min.value_or(m_range.min)) <= away(m_band.max.value_or(m_range.max)) ? &Band::min
                                                                                              : &Band::max;
    dragTo(event->position().x(), EditPhase::Dragging);
}

void RuleHistogram::mouseMoveEvent(QMouseEvent* event)
{
    dragTo(event->position().x(), EditPhase::Dragging);
}

void RuleHistogram::mouseReleaseEvent(QMouseEvent* event)
{
    dragTo(event->position().x(), EditPhase::Done);
    m_held = nullptr;
}

void RuleHistogram::dragTo(double x, EditPhase phase)
{
    if (!m_held) {
        return;
    }
    const double share = (x - margin) / (width() - 2 * margin);
    const double step = std::pow(10, std::floor(std::log10((m_range.max - m_range.min) / 100)));
    const double value = std::clamp(std::round(glm::mix(m_range.min, m_range.max, share) / step) * step,
                                    m_range.min, m_range.max);
    Band band = m_band;
    band.*m_held = (m_held == &Band::min ? share > 0 : share < 1) ? std::optional(value) : std::nullopt;
    if (!m_wraps && band.min && band.max && *band.min > *band.max) {
        band.*m_held = m_held == &Band::min ? band.max : band.min;
    }
    m_edited(band, phase);
}

} // namespace imprint

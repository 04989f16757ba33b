#include "app/panels/timeline.h"

#include "app/document/wording.h"
#include "app/panels/field.h"
#include "app/panels/icons.h"
#include "app/panels/panel.h"
#include "model/project/preset.h"
#include "model/scenario/fixed_clock.h"

#include <QComboBox>
#include <QFileInfo>
#include <QLabel>
#include <QSlider>

namespace imprint {

Timeline::Timeline(Transport& transport) : QToolBar(tr("Timeline")), m_transport(transport)
{
    setObjectName("timeline");
    setMovable(false);
    setIconSize({16, 16});
    addButton("rewind", tr("To the start"), tr("Shift+Space"), [this] { m_transport.seek(0); });
    addButton("back", tr("One step back"), tr(","), [this] { m_transport.step(-1); });
    QAction* play = addButton("play", tr("Play or pause"), tr("Space"), [this] {
        change([](Transport::Controls& controls) { controls.playing = !controls.playing; });
    });
    addButton("forward", tr("One step on"), tr("."), [this] { m_transport.step(1); });
    QAction* loop = addButton("loop", tr("Loop"), tr("L"), [this] {
        change([](Transport::Controls& controls) { controls.loops = !controls.loops; });
    });
    loop->setCheckable(true);
    addScrubber();
    addSpeed();
    addComparison();

    const auto refresh = [this, play, loop, icons = std::array{icon("play"), icon("pause")}] {
        if (const QIcon& wanted = icons[m_transport.controls().playing ? 1 : 0];
            play->icon().cacheKey() != wanted.cacheKey()) {
            play->setIcon(wanted);
        }
        loop->setChecked(m_transport.controls().loops);
    };
    connect(&transport, &Transport::changed, this, refresh);
    refresh();
}

QAction* Timeline::addButton(const char* name, const QString& text, const QString& key,
                             const std::function<void()>& run)
{
    QAction* action = addAction(icon(name), text, QKeySequence(key), this, run);
    action->setObjectName(name);
    showKeyInToolTip(*action, *action);
    return action;
}

void Timeline::change(const std::function<void(Transport::Controls&)>& edit)
{
    Transport::Controls controls = m_transport.controls();
    edit(controls);
    m_transport.setControls(controls);
}

void Timeline::addScrubber()
{
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName("scrubber");
    slider->setPageStep(FixedClock::stepsPerSecond);
    ignoreWheel(*slider);
    auto* clock = new QLabel;
    clock->setAlignment(Qt::AlignCenter);
    clock->setMinimumWidth(fontMetrics().horizontalAdvance(tr("Replaying: 100%  ")));
    addWidget(slider);
    addWidget(clock);
    QAction* cancel =
        addButton("clear", tr("Stop replaying here"), {}, [this] { m_transport.cancelReplay(); });
    cancel->setObjectName("cancelReplay");

    connect(slider, &QSlider::valueChanged, this, [this](int step) {
        change([](Transport::Controls& controls) { controls.playing = false; });
        m_transport.seek(FixedClock::timeOf(step));
    });
    connect(&m_transport, &Transport::changed, this, [=, this] {
        const std::optional<double> replayed = m_transport.replayProgress();
        clock->setText(replayed ? tr("Replaying: %1%").arg(std::lround(100 * *replayed))
                                : tr("%L1 s").arg(m_transport.time(), 0, 'f', 2));
        cancel->setEnabled(replayed.has_value());
        if (!slider->isSliderDown()) {
            const QSignalBlocker quiet(slider);
            slider->setMaximum(
                static_cast<int>(FixedClock::stepAt(std::max(m_transport.end(), m_transport.time()))));
            slider->setValue(static_cast<int>(FixedClock::stepAt(m_transport.time())));
        }
    });
}

void Timeline::addSpeed()
{
    auto* speeds = new QComboBox;
    speeds->setObjectName("playbackSpeed");
    speeds->setToolTip(tr("Playback speed"));
    for (const double speed : {0.25, 1.0, 4.0, 10.0, 100.0, 1000.0}) {
        speeds->addItem(QString("%L1×").arg(speed), speed);
    }
    addWidget(speeds);
    connect(speeds, &QComboBox::activated, this, [this, speeds] {
        change([=](Transport::Controls& controls) { controls.speed = speeds->currentData().toDouble(); });
    });
    connect(&m_transport, &Transport::changed, this, [this, speeds] {
        if (speeds->currentData() != m_transport.controls().speed) {
            speeds->setCurrentIndex(speeds->findData(m_transport.controls().speed));
        }
    });
}

void Timeline::addComparison()
{
    auto* presets = new QComboBox;
    presets->setObjectName("comparison");
    presets->setToolTip(
        tr("Plays the take twice: on the left as the project has it, on the right with a preset"));
    presets->addItem(tr("No comparison"));
    std::vector<std::string> names = groundPresets();
    std::ranges::copy(waterPresets(), std::back_inserter(names));
    for (const std::string& name : names) {
        presets->addItem(tr("Beside %1").arg(shown(name)), QString::fromStdString(name));
    }
    addWidget(presets);
    connect(presets, &QComboBox::activated, this, [this, presets](int index) {
        change([=](Transport::Controls& controls) {
            controls.compareWith =
                index == 0 ? std::nullopt : std::optional(presets->currentData().toString().toStdString());
        });
    });
    connect(&m_transport, &Transport::changed, this, [this, presets] {
        const QString compared = QString::fromStdString(m_transport.controls().compareWith.value_or(""));
        if (compared == presets->currentData().toString()) {
            return;
        }
        if (!compared.isEmpty() && presets->findData(compared) < 0) { // from the library
            presets->addItem(tr("Beside %1").arg(QFileInfo(compared).completeBaseName()), compared);
        }
        presets->setCurrentIndex(std::max(presets->findData(compared), 0));
    });
}

} // namespace imprint

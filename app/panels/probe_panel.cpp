#include "app/panels/probe_panel.h"

#include "app/panels/param_form.h"
#include "app/panels/plot.h"
#include "model/physics/gameplay.h"

#include <QLabel>
#include <QTimer>

namespace imprint {
namespace {

std::vector<double> millimetres(const std::vector<CellReading>& readings)
{
    std::vector<double> heights;
    std::ranges::transform(readings, std::back_inserter(heights),
                           [](const CellReading& cell) { return 1000.0 * cell.height; });
    return heights;
}

} // namespace

ProbePanel::ProbePanel(Document& document, const std::function<std::optional<ProbeReport>()>& probe)
{
    auto* text = noteLabel(tr("Point at the ground."), "probeSummary");
    auto* section = new Plot(tr("mm"));
    auto* future = new Plot(tr("mm"));
    auto* speed = new Plot("%");
    ParamForm* view =
        projectForm(document, paramsUnder(environmentParams(), "view.mode"), &Project::environment);
    ParamForm* gameplay = projectForm(document, paramsUnder(groundParams(), "gameplay."), &Project::ground);
    addSection({}, {view, text});
    addSection(tr("Cross-section"), {section});
    addSection(tr("Height from Now On"), {future});
    addSection(tr("Speed against Depth"), {speed, gameplay});

    const auto showCurve = [speed, &document] {
        const GroundMaterial& ground = document.project().ground;
        constexpr double deepest = 0.6; // m
        std::vector<double> curve;
        for (int i = 0; i <= 60; ++i) {
            curve.push_back(100 * speedFactor(ground, deepest * i / 60));
        }
        speed->setValues(curve, tr("%L1 m").arg(deepest));
    };
    follow(showCurve, document);

    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, [=, this] {
        if (const std::optional<ProbeReport> report = visibleRegion().isEmpty() ? std::nullopt : probe()) {
            text->setText(summary(*report));
            section->setValues(millimetres(report->section), tr("%L1 m").arg(report->sectionWidth));
            future->setValues(millimetres(report->future), tr("%L1 s").arg(report->futureSeconds, 0, 'f', 0));
        }
    });
    timer->start(200);
}

QString ProbePanel::summary(const ProbeReport& report)
{
    const CellReading& cell = report.future.front();
    const double sinks = std::max(report.bootSinkage + cell.height, 0.0);
    const std::array classes{tr("flat"), tr("deep"), tr("icy")};
    return tr("Material: %1\nHeight: %L2 mm\nCompaction: %3%    Wetness: %4%\nAge: %5\nA boot sinks %L6 "
              "mm\nFootstep: %7, at %8% speed")
        .arg(shown(report.materialName))
        .arg(1000 * cell.height, 0, 'f', 1)
        .arg(std::lround(100 * cell.compaction))
        .arg(std::lround(100 * cell.wetness))
        .arg(cell.height == 0 ? tr("untouched") : tr("%L1 s").arg(cell.age, 0, 'f', 1))
        .arg(1000 * sinks, 0, 'f', 0)
        .arg(classes[static_cast<std::size_t>(footstepClass(report.material, sinks, cell.compaction))])
        .arg(std::lround(100 * speedFactor(report.material, sinks)));
}

} // namespace imprint

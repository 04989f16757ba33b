#include "app/panels/scene_panel.h"

#include "app/panels/param_form.h"

#include <QLabel>

namespace imprint {
namespace {

/// The import has filled in every number, so none can be left out.
ParamTable<ImportOptions> allRequired(ParamTable<ImportOptions> table)
{
    for (Param<ImportOptions>& param : table) {
        param.spec.optional = false;
    }
    return table;
}

} // namespace

ScenePanel::ScenePanel(Workspace& workspace) : m_workspace(workspace)
{
    Document& document = workspace.document();
    auto* text = new QLabel;
    text->setObjectName("terrainSummary");
    text->setProperty("role", "note");
    text->setTextFormat(Qt::PlainText);
    text->setWordWrap(true);
    ParamForm* options = valueForm(
        allRequired(importParams()), [this] { return m_options; },
        [this, &document](const ImportOptions& edited, EditPhase phase) {
            m_options = edited;
            if (phase == EditPhase::Done && edited != document.project().terrain->options) {
                m_workspace.rebuildTerrain(edited);
            }
        });
    ParamForm* environment = projectForm(document, environmentParams(), &Project::environment);
    environment->filterRows([](const std::string& key) { return !key.starts_with("view."); });
    addSection(tr("Terrain"), {text, options});
    addSection(tr("Sun"), {environment});

    const auto refresh = [=, this, &document] {
        const Terrain& terrain = *document.project().terrain;
        const std::vector<ParamSpec> shown =
            specsOf(terrain.source.mesh ? meshImportParams() : imageImportParams());
        text->setText(summary());
        options->setVisible(terrain.source != TerrainSource());
        options->filterRows(
            [&](const std::string& key) { return std::ranges::count(shown, key, &ParamSpec::key) != 0; });
        if (!m_workspace.jobs().isBlocking()) {
            m_options = terrain.options;
            options->refresh();
        }
    };
    connect(&document, &Document::changed, this, refresh);
    connect(&workspace.jobs(), &JobQueue::changed, this, refresh);
    refresh();
}

QString ScenePanel::summary() const
{
    const Terrain& terrain = *m_workspace.document().project().terrain;
    const auto metres = [](double value) {
        return QString("%L1").arg(value, 0, 'f', std::abs(value) < 100 ? 2 : 0);
    };
    const dvec3 extent = terrain.bounds.extent();
    QStringList lines{
        QString::fromStdString(terrain.source.fileName()),
        tr("%1 × %2 m, from %3 to %4 m high")
            .arg(metres(extent.x), metres(extent.z), metres(terrain.bounds.min.y),
                 metres(terrain.bounds.max.y)),
        tr("%1 × %2 height samples").arg(terrain.field.frame.size.x).arg(terrain.field.frame.size.y)};
    for (const std::string& note : terrain.notes) {
        lines << QString::fromStdString(note);
    }
    lines.removeAll(QString());
    return lines.join('\n');
}

} // namespace imprint

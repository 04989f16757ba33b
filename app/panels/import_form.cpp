#include "app/panels/import_form.h"

#include "app/panels/param_form.h"
#include "model/io/image_reader.h"
#include "model/terrain/placed_mesh.h"

#include <QLayout>
#include <QListWidget>

namespace imprint {

ImportForm::ImportForm(std::function<void(const ImportOptions&)> edited) : m_parts(new QListWidget)
{
    layout()->setContentsMargins({});
    m_form = valueForm(
        importParams(), [this] { return m_options; },
        [this, edited](const ImportOptions& options, EditPhase phase) {
            m_options = options;
            if (phase == EditPhase::Done) {
                edited(options);
            }
        });
    m_parts->setObjectName("meshParts");
    m_parts->setMaximumHeight(120);
    m_parts->setToolTip(tr("The parts of the scene that make the terrain."));
    connect(m_parts, &QListWidget::itemChanged, this,
            [this, edited = std::move(edited)](const QListWidgetItem* item) {
                std::erase(m_options.skippedParts, item->text().toStdString());
                if (item->checkState() == Qt::Unchecked) {
                    m_options.skippedParts.push_back(item->text().toStdString());
                }
                edited(m_options);
            });
    addSection({}, {m_form, m_parts});
}

void ImportForm::setTerrain(const TerrainSource& source, const ImportOptions& options)
{
    m_options = options;
    const std::vector<ParamSpec> shown = specsOf(source.mesh ? meshImportParams() : imageImportParams());
    m_form->filterRows([&](const std::string& key) {
        return source != TerrainSource() && std::ranges::count(shown, key, &ParamSpec::key) != 0 &&
               (!key.starts_with("raw.") || isRawFile(toPath(source.fileName())));
    });
    m_form->refresh();

    const QSignalBlocker quiet(m_parts);
    QStringList names;
    for (const std::string& name : source.mesh ? partNamesOf(*source.mesh) : std::vector<std::string>()) {
        names << QString::fromStdString(name);
    }
    setItemTexts(*m_parts, names);
    for (int row = 0; row < names.size(); ++row) {
        m_parts->item(row)->setCheckState(
            std::ranges::count(options.skippedParts, names[row].toStdString()) == 0 ? Qt::Checked
                                                                                    : Qt::Unchecked);
    }
    m_parts->setVisible(names.size() > 1);
}

QString summaryOf(const Terrain& terrain)
{
    const auto metres = [](double value) {
        return QString("%L1").arg(value, 0, 'f', std::abs(value) < 100 ? 2 : 0);
    };
    const dvec3 extent = terrain.bounds.extent();
    QStringList lines{QString::fromStdString(terrain.source.fileName()),
                      ImportForm::tr("%1 × %2 m, from %3 to %4 m high")
                          .arg(metres(extent.x), metres(extent.z), metres(terrain.bounds.min.y),
                               metres(terrain.bounds.max.y)),
                      ImportForm::tr("%1 × %2 height samples")
                          .arg(terrain.field.frame.size.x)
                          .arg(terrain.field.frame.size.y)};
    for (const std::string& note : terrain.notes) {
        lines << QString::fromStdString(note);
    }
    lines.removeAll(QString());
    return lines.join('\n');
}

} // namespace imprint

#include "app/panels/ground_panel.h"

#include "app/panels/file_dialogs.h"
#include "app/panels/param_form.h"
#include "model/project/preset.h"

#include <QCheckBox>
#include <QComboBox>
#include <QPushButton>
#include <QToolButton>

namespace imprint {

GroundPanel::GroundPanel(Workspace& workspace) : m_workspace(workspace)
{
    ParamForm* form = projectForm(workspace.document(), groundParams(), &Project::ground);
    auto* advanced = new QCheckBox(tr("Advanced"));
    const auto showRows = [form](bool all) {
        form->filterRows([all](const std::string& key) {
            return key.starts_with("ground.") && (all || !findParam(groundParams(), key).spec.advanced);
        });
    };
    connect(advanced, &QCheckBox::toggled, this, showRows);
    showRows(false);

    auto* clear = new QPushButton(tr("Clear Tracks"));
    connect(clear, &QPushButton::clicked, &workspace, &Workspace::clearTracks);
    addSection({}, {presetRow(), form, row({advanced, clear})});
}

QWidget* GroundPanel::presetRow()
{
    auto* presets = new QComboBox;
    presets->setObjectName("presets");
    presets->setPlaceholderText(tr("Custom"));
    ignoreWheel(*presets);
    std::vector<GroundMaterial> materials;
    for (const std::string& name : builtinPresets()) {
        presets->addItem(QString::fromStdString(name));
        materials.push_back(findPreset(name));
    }
    const auto showMatch = [this, presets, materials] {
        const auto match = std::ranges::find(materials, m_workspace.document().project().ground);
        presets->setCurrentIndex(match == materials.end() ? -1 : static_cast<int>(match - materials.begin()));
    };
    connect(&m_workspace.document(), &Document::changed, this, showMatch);
    connect(presets, &QComboBox::textActivated, this,
            [this](const QString& name) { m_workspace.loadPreset(name.toStdString()); });
    showMatch();

    const FileKind kind{tr("Presets"), {".json"}};
    const auto load = [this, kind] {
        if (const std::optional<Path> file = askFileToOpen(this, tr("Load Preset"), kind)) {
            m_workspace.loadPreset(toText(*file));
        }
    };
    const auto save = [this, kind] {
        if (const std::optional<Path> file = askFileToSave(this, tr("Save Preset"), kind, "ground")) {
            m_workspace.savePreset(*file);
        }
    };
    return row({presets, iconButton("open", tr("Load a preset file"), load),
                iconButton("save", tr("Save as a preset file"), save)});
}

} // namespace imprint

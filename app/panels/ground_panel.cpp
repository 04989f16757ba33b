#include "app/panels/ground_panel.h"

#include "app/panels/param_form.h"
#include "app/panels/preset_row.h"
#include "model/project/preset.h"

#include <QCheckBox>
#include <QPushButton>

namespace imprint {

GroundPanel::GroundPanel(Workspace& workspace)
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
    addSection(
        {},
        {presetRow(workspace, "presets",
                   {"ground", groundPresets(),
                    [&workspace] { return Preset{workspace.document().project().ground}; },
                    [](const Preset& preset, Project& project) { Preset{preset.ground}.applyTo(project); }}),
         form, row({advanced, clear})});
}

} // namespace imprint

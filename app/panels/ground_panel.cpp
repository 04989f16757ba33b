#include "app/panels/ground_panel.h"

#include "app/panels/param_form.h"
#include "app/panels/preset_row.h"
#include "model/project/preset.h"

#include <QPushButton>

namespace imprint {

GroundPanel::GroundPanel(Workspace& workspace)
{
    ParamForm* form =
        projectForm(workspace.document(), paramsUnder(groundParams(), "ground."), &Project::ground);

    auto* clear = new QPushButton(tr("Clear Tracks"));
    connect(clear, &QPushButton::clicked, &workspace, &Workspace::clearTracks);
    addSection(
        {},
        {presetRow(workspace, "presets",
                   {"ground", groundPresets(),
                    [&workspace] { return Preset{workspace.document().project().ground}; },
                    [](const Preset& preset, Project& project) { Preset{preset.ground}.applyTo(project); }}),
         form, row({form->advancedSwitch(), clear})});
}

} // namespace imprint

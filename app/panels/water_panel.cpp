#include "app/panels/water_panel.h"

#include "app/panels/param_form.h"
#include "app/panels/preset_row.h"
#include "model/project/preset.h"

#include <QPushButton>

namespace imprint {

WaterPanel::WaterPanel(Workspace& workspace)
{
    ParamForm* form = projectForm(workspace.document(), waterParams(), &Project::water);

    ParamForm* view = projectForm(workspace.document(), paramsUnder(environmentParams(), "view.mode"),
                                  &Project::environment);
    addSection({}, {presetRow(workspace, "waterPresets",
                              {"water", waterPresets(),
                               [&workspace] { return Preset{.water = workspace.document().project().water}; },
                               [](const Preset& preset, Project& project) {
                                   Preset{.water = preset.water}.applyTo(project);
                               }}),
                    form, view,
                    row({form->advancedSwitch(),
                         textButton("clearTake", tr("Clear Take"), tr("Removes every body, ripple and track"),
                                    [&workspace] { workspace.clearTracks(); })})});
}

} // namespace imprint

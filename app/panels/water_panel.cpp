#include "app/panels/water_panel.h"

#include "app/panels/param_form.h"
#include "app/panels/preset_row.h"
#include "model/project/preset.h"

#include <QCheckBox>
#include <QPushButton>

namespace imprint {

WaterPanel::WaterPanel(Workspace& workspace)
{
    ParamForm* form = projectForm(workspace.document(), waterParams(), &Project::water);
    auto* advanced = new QCheckBox(tr("Advanced"));
    const auto showRows = [form](bool all) {
        form->filterRows(
            [all](const std::string& key) { return all || !findParam(waterParams(), key).spec.advanced; });
    };
    connect(advanced, &QCheckBox::toggled, this, showRows);
    showRows(false);
    ParamForm* view = projectForm(
        workspace.document(),
        paramsWhere(environmentParams(), [](const std::string& key) { return key == "view.mode"; }),
        &Project::environment);
    addSection({}, {presetRow(workspace, "waterPresets",
                              {"water", waterPresets(),
                               [&workspace] { return Preset{.water = workspace.document().project().water}; },
                               [](const Preset& preset, Project& project) {
                                   Preset{.water = preset.water}.applyTo(project);
                               }}),
                    form, view,
                    row({advanced,
                         textButton("clearTake", tr("Clear Take"), tr("Removes every body, ripple and track"),
                                    [&workspace] { workspace.clearTracks(); })})});
}

} // namespace imprint

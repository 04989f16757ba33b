#include "app/panels/tool_panel.h"

#include "app/panels/brush_picker.h"
#include "app/panels/paint_panel.h"
#include "app/panels/param_form.h"

#include <QLabel>
#include <QToolButton>

namespace imprint {
namespace {

/// The actor's type, which brings that type's usual values, and then its parameters.
ParamTable<ActorSpec> actorToolParams()
{
    const std::vector<std::string>& names = actorTypeNames();
    Param<ActorSpec> type =
        bindParam({.key = "type",
                   .label = "Actor",
                   .help = "What the next path or drive sends out.",
                   .choices = {names.begin(), names.begin() + static_cast<int>(ActorType::Drag)}},
                  &ActorSpec::type);
    type.set = [set = type.set](ActorSpec& actor, const ParamValue& value) {
        set(actor, value);
        actor = ActorSpec::of(actor.type);
    };
    ParamTable<ActorSpec> table = actorParams();
    table.insert(table.begin(), type);
    return table;
}

bool showsTrackKey(const std::string& key, TrackMode mode, bool rolls)
{
    const bool walks = mode == TrackMode::Press && !rolls;
    const std::map<std::string, bool> shown{{"mode", true},
                                            {"pen", mode == TrackMode::Write},
                                            {"restore", mode == TrackMode::Restore},
                                            {"mass", mode == TrackMode::Press || mode == TrackMode::Drag},
                                            {"stride", walks},
                                            {"stance", walks}};
    return shown.at(key);
}

} // namespace

ToolPanel::ToolPanel(Workspace& workspace, Toolbox& toolbox)
{
    Document& document = workspace.document();
    BrushShelf& shelf = workspace.shelf();
    ParamForm* tracks = valueForm(
        trackParams(), [&toolbox] { return toolbox.tracks(); },
        [&toolbox](const TrackSettings& settings, EditPhase) { toolbox.setTracks(settings); });
    ParamForm* actor = valueForm(
        actorToolParams(), [&toolbox] { return toolbox.actor(); },
        [&toolbox](const ActorSpec& spec, EditPhase) { toolbox.setActor(spec); });
    auto* picker = new BrushPicker(
        shelf, [&shelf] { return shelf.rowInHand(); },
        [&shelf](const BrushDesign& chosen) { shelf.takeUp(chosen); });
    picker->setObjectName("brushPicker");
    QWidget* design =
        row({formLabel(tr("Brush")), picker,
             iconButton("brushes", tr("Edit it in the designer"), [this] { emit designerWanted(); })});
    auto* paint = new PaintPanel(workspace, toolbox);
    addSection({}, {paint, tracks, design, actor});

    const auto refresh = [=, &document, &toolbox] {
        const bool rolls = document.project().brush.base.rolls();
        const TrackMode mode = toolbox.tracks().mode;
        const bool paints = toolbox.kind() == ToolKind::Paint || toolbox.kind() == ToolKind::Erase;
        picker->setPlaceholderText(QString::fromStdString(document.project().brush.title()));
        picker->refresh();
        tracks->filterRows([&](const std::string& key) { return showsTrackKey(key, mode, rolls); });
        actor->filterRows([&](const std::string& key) {
            return key == "type" ||
                   (key != "time" && key != "heading" && usesParam(toolbox.actor().type, key));
        });
        tracks->setVisible(toolbox.kind() == ToolKind::Tracks);
        design->setVisible(paints
                               ? toolbox.paint().usesTip
                               : toolbox.kind() == ToolKind::Actors || (toolbox.kind() == ToolKind::Tracks &&
                                                                        showsTrackKey("mass", mode, rolls)));
        actor->setVisible(toolbox.kind() == ToolKind::Actors);
        paint->setVisible(toolbox.kind() > ToolKind::Actors);
    };
    follow(refresh, document, toolbox);
}

} // namespace imprint

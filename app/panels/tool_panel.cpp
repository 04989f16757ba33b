#include "app/panels/tool_panel.h"

#include "app/panels/param_form.h"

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

bool showsTrackKey(const std::string& key, TrackMode mode, BrushTemplate shape)
{
    const bool walks = mode == TrackMode::Press && shape != BrushTemplate::Tire;
    const std::map<std::string, bool> shown{{"mode", true},
                                            {"pen", mode == TrackMode::Write},
                                            {"restore", mode == TrackMode::Restore},
                                            {"mass", mode == TrackMode::Press || mode == TrackMode::Drag},
                                            {"stride", walks},
                                            {"stance", walks}};
    return shown.at(key);
}

} // namespace

ToolPanel::ToolPanel(Document& document, Toolbox& toolbox)
{
    ParamForm* paint = valueForm(
        paintBrushParams(), [&toolbox] { return toolbox.paint().brush; },
        [&toolbox](const PaintBrush& brush, EditPhase) { toolbox.setBrush(brush); });
    ParamForm* tracks = valueForm(
        trackParams(), [&toolbox] { return toolbox.tracks(); },
        [&toolbox](const TrackSettings& settings, EditPhase) { toolbox.setTracks(settings); });
    ParamForm* actor = valueForm(
        actorToolParams(), [&toolbox] { return toolbox.actor(); },
        [&toolbox](const ActorSpec& spec, EditPhase) { toolbox.setActor(spec); });
    ParamForm* design = projectForm(document, brushParams(), &Project::brush);
    addSection({}, {paint, tracks, design, actor});

    const auto refresh = [=, &document, &toolbox] {
        const BrushTemplate shape = document.project().brush.shape;
        const TrackMode mode = toolbox.tracks().mode;
        const std::string& name = brushTemplateNames()[static_cast<std::size_t>(shape)];
        design->filterRows(
            [&](const std::string& key) { return key.starts_with("brush.") || key.starts_with(name); });
        tracks->filterRows([&](const std::string& key) { return showsTrackKey(key, mode, shape); });
        actor->filterRows([&](const std::string& key) {
            return key == "type" ||
                   (key != "time" && key != "heading" && usesParam(toolbox.actor().type, key));
        });
        tracks->setVisible(toolbox.kind() == ToolKind::Tracks);
        design->setVisible(toolbox.kind() == ToolKind::Tracks && showsTrackKey("mass", mode, shape));
        actor->setVisible(toolbox.kind() == ToolKind::Actors);
        paint->setVisible(toolbox.kind() == ToolKind::Paint || toolbox.kind() == ToolKind::Erase);
        paint->refresh();
    };
    connect(&document, &Document::changed, this, refresh);
    connect(&toolbox, &Toolbox::changed, this, refresh);
    refresh();
}

} // namespace imprint

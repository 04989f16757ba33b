#include "app/tools/track_tool.h"

#include "app/tools/recording.h"

namespace imprint {

const ParamTable<TrackSettings>& trackParams()
{
    static const ParamTable<TrackSettings> table = [] {
        ParamTable<TrackSettings> params{
            bindParam({.key = "mode",
                       .label = "Mode",
                       .help = "Press leaves prints, and rolls a tire. Drag ploughs the brush along. Write "
                               "draws a line.",
                       .choices = {"press", "drag", "write", "restore"}},
                      &TrackSettings::mode),
            bindParam({"pen", "Width", "m", {0.02, 2}, "Of the line.", ParamRange{0.02, 0.3}},
                      &TrackSettings::penWidth),
            bindParam({"restore", "Width", "m", {0.02, 2}, "Of what is smoothed away."},
                      &TrackSettings::restoreWidth)};
        const ParamTable<ActorSpec>& all = actorParams();
        includeParams(params, &TrackSettings::hand,
                      {findParam(all, "mass"), findParam(all, "stride"), findParam(all, "stance")});
        return params;
    }();
    return table;
}

ActorSpec TrackTool::actorFor(const Pointer& pointer) const
{
    constexpr double handSpeed = 4; // m/s; it sets how long a foot stays down
    ActorSpec actor = m_settings.hand;
    actor.brush = m_document.project().brush;
    actor.heading = bearingOf(pointer.viewHeading);
    actor.speed = handSpeed;
    actor.type = ActorType::Drag;
    if (m_settings.mode == TrackMode::Restore || pointer.inverted) {
        actor.type = ActorType::Restore;
        actor.brush = BrushDesign::disc(m_settings.restoreWidth);
    } else if (m_settings.mode == TrackMode::Write) {
        actor.brush = BrushDesign::disc(m_settings.penWidth);
        actor.mass = 600 * m_settings.penWidth * m_settings.penWidth; // a finger's pressure, some 7 kPa
    } else if (actor.brush.base.rolls()) {
        actor.type = ActorType::Wheel;
        actor.slip = m_settings.mode == TrackMode::Drag ? -1 : 0;
    } else if (m_settings.mode == TrackMode::Press) {
        actor.type = ActorType::Walker;
    }
    return actor;
}

std::unique_ptr<Gesture> TrackTool::begin(const Pointer& pointer)
{
    const ActorSpec actor = actorFor(pointer);
    actor.check(); // before the take holds it
    return std::make_unique<Recording>(m_document, m_transport, actor);
}

Overlay TrackTool::cursor(const Pointer& pointer) const
{
    const ToolShapePtr tool = actorFor(pointer).tool();
    const dvec2 size = tool->kind == BrushKind::Roll ? dvec2(tool->size.x) : tool->size;
    return {drapedEllipse(m_document.project().terrain->field, pointer.position, size / 2.0,
                          pointer.viewHeading, {0.45F, 0.8F, 1, 1})};
}

} // namespace imprint

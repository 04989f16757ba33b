#include "app/tools/actor_tool.h"

#include "app/tools/gestures.h"

namespace imprint {
namespace {

constexpr double pointSpacing = 0.25; // m; closer points would carry the hand's tremor

} // namespace

ActorSpec wearing(ActorSpec actor, const BrushDesign& projectBrush)
{
    const BrushTemplate kind = projectBrush.base.kind;
    const bool suits = actor.type == ActorType::Animal
                           ? kind != BrushTemplate::Boot && kind != BrushTemplate::Foot
                           : kind != BrushTemplate::Paw;
    if (suits && projectBrush.base.rolls() == actor.brush.base.rolls()) {
        actor.brush = projectBrush;
    }
    actor.check(); // before the take holds it
    return actor;
}

std::unique_ptr<Gesture> ActorTool::begin(const Pointer& /*pointer*/)
{
    return std::make_unique<PathGesture>(m_path, pointSpacing, [this] {
        if (m_path.size() < 2) {
            return;
        }
        checkActorCount(m_document.project().take.actors.size() + 1);
        ActorSpec actor = wearing(m_actor, m_document.project().brush);
        actor.path = m_path;
        actor.time = m_transport.recordingTime();
        m_document.edit(QObject::tr("Add Actor"), [&](Project& project) {
            project.take.actors.push_back(std::make_shared<const ActorSpec>(actor));
        });
    });
}

Overlay ActorTool::cursor(const Pointer& pointer) const
{
    const HeightField& field = m_document.project().terrain->field;
    const glm::vec4 color(0.55F, 1, 0.6F, 1);
    Overlay overlay{drapedEllipse(field, pointer.position, dvec2(0.3), {0, -1}, color),
                    drapedPath(field, m_path, color)};
    for (const ActorSpecPtr& actor : m_document.project().take.actors) {
        if (actor->times.empty()) {
            overlay.push_back(drapedPath(field, actor->path, {vec3(color), 0.4F}));
        }
    }
    return overlay;
}

} // namespace imprint

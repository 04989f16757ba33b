#include "app/tools/recording.h"

namespace imprint {
namespace {

/// From afar, a twitch of the mouse crosses hundreds of metres. A longer jump, in m, starts a new trail.
constexpr double longestJump = 25;

constexpr double shortestMove = 0.004; // m; less would only swell the take

} // namespace

Recording::Recording(Document& document, Transport& transport, ActorSpec actor)
    : m_document(document), m_transport(transport), m_actor(std::move(actor))
{
}

void Recording::moveTo(const Pointer& pointer)
{
    if (!m_actor.path.empty() && glm::distance(pointer.position, m_actor.path.back()) > longestJump) {
        append(m_actor.path.back(), true);
        m_actor.path.clear();
        m_actor.times.clear();
    }
    if (m_actor.path.empty() || glm::distance(pointer.position, m_actor.path.back()) >= shortestMove) {
        append(pointer.position, false);
    }
}

void Recording::finish()
{
    if (!m_actor.path.empty()) {
        append(m_actor.path.back(), true);
    }
    m_document.commit(QObject::tr("Tracks"));
}

void Recording::append(dvec2 point, bool isLast)
{
    const double time = m_transport.recordingTime();
    Project project = m_document.project();
    std::vector<ActorSpecPtr>& actors = project.take.actors;
    if (m_actor.path.empty()) {
        checkActorCount(actors.size() + 1);
        actors.emplace_back();
    }
    m_actor.times.push_back(m_actor.times.empty() ? time : std::max(time, m_actor.times.back()));
    m_actor.path.push_back(point);
    m_actor.unfinished = !isLast;
    actors.back() = std::make_shared<const ActorSpec>(m_actor);
    m_document.preview(std::move(project));
}

} // namespace imprint

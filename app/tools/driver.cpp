#include "app/tools/driver.h"

#include "app/tools/actor_tool.h"

namespace imprint {

Driver::Driver(Document& document, Transport& transport, const ActorSpec& actor)
    : m_document(document), m_transport(transport), m_actor(actor)
{
    m_timer.setInterval(16);
    connect(&m_timer, &QTimer::timeout, this, &Driver::advance);
    connect(&document, &Document::wasReset, this, [this] { m_position.reset(); });
}

void Driver::place(dvec2 position, dvec2 heading)
{
    m_position = position;
    m_bearing = bearingOf(heading);
}

void Driver::setHeld(Control control, bool held)
{
    if (held) {
        m_held.insert(control);
    } else {
        m_held.erase(control);
    }
    if (m_held.empty()) {
        stop();
    } else if (!m_recording) {
        if (const Viewpoint& view = m_document.viewpoint(); !m_position) {
            m_position = {view.x, view.z};
            m_bearing = view.heading;
        }
        ActorSpec actor = wearing(m_actor, m_document.project().brush);
        actor.type =
            actor.type == ActorType::Crowd ? ActorType::Walker : actor.type; // a crowd needs its whole path
        actor.heading = m_bearing;
        m_recording = std::make_unique<Recording>(m_document, m_transport, actor);
        m_lastTime = m_transport.recordingTime();
        m_timer.start();
        advance();
    }
}

void Driver::stop()
{
    m_timer.stop();
    m_held.clear();
    if (const std::unique_ptr<Recording> recording = std::move(m_recording)) {
        recording->finish();
    }
}

void Driver::advance()
{
    constexpr double longestStride = 1; // m at once, whatever the playback speed
    const double now = m_transport.recordingTime();
    const double metres =
        std::clamp(m_actor.speed * (now - std::exchange(m_lastTime, now)), 0.0, longestStride);
    const double turnRadius = m_actor.type == ActorType::Vehicle
                                  ? m_actor.length / std::sin(glm::radians(m_actor.steering))
                                  : std::max(1.0, m_actor.speed / 2);
    const int turn =
        static_cast<int>(m_held.contains(Control::Right)) - static_cast<int>(m_held.contains(Control::Left));
    m_bearing = std::fmod(m_bearing + turn * glm::degrees(metres / turnRadius), 360);

    const GridFrame& frame = m_document.project().terrain->field.frame;
    const dvec2 from = *m_position;
    m_position = glm::clamp(from + planar(compassDirection(m_bearing, 0)) * metres, frame.min, frame.max);
    try {
        m_recording->moveTo({*m_position});
        emit moved(from, *m_position);
    } catch (const Error& failure) {
        stop();
        emit failed(QString::fromUtf8(failure.what()));
    }
}

} // namespace imprint

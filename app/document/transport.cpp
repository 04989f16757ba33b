#include "app/document/transport.h"

#include "model/core/limits.h"
#include "model/scenario/fixed_clock.h"

namespace imprint {

Transport::Transport(const Document& document) : m_document(document)
{
    connect(&document, &Document::wasReset, this, [this] {
        const std::vector<ActorSpecPtr>& actors = m_document.project().take.actors;
        m_controls = {.watchesWater = m_controls.watchesWater};
        m_status = {};
        m_wasRunning = false;
        seek(actors.empty() ? 0 : std::ranges::min(actors, {}, &ActorSpec::start)->start());
    });
}

void Transport::setControls(const Controls& controls)
{
    tick();
    m_controls = controls;
    emit commanded();
    emit changed();
}

double Transport::end() const
{
    return std::clamp(m_status.lastContact + 0.1, m_document.project().take.duration, limits::seconds);
}

void Transport::seek(double seconds)
{
    emit jumping();
    m_time = m_beforeTick = std::clamp(seconds, 0.0, limits::seconds);
    m_wallClock.lap();
    emit commanded();
    emit changed();
}

void Transport::step(int steps)
{
    m_controls.playing = false;
    seek(FixedClock::timeOf(FixedClock::stepAt(m_time) + steps));
}

double Transport::recordingTime()
{
    if (!m_controls.playing) {
        m_wallClock.lap();
        m_controls.playing = true;
    }
    emit commanded();
    return FixedClock::timeOf(FixedClock::stepAt(m_time));
}

bool Transport::isRecording() const
{
    const std::vector<ActorSpecPtr>& actors = m_document.project().take.actors;
    return !actors.empty() && actors.back()->unfinished;
}

bool Transport::isRunning() const
{
    const bool hasMore = !m_document.project().take.actors.empty() && (m_time < end() || m_controls.loops);
    return m_controls.playing && (hasMore || m_status.isChanging || isRecording());
}

std::optional<double> Transport::replayProgress() const
{
    const bool behind = FixedClock::stepAt(m_status.slowest) < FixedClock::stepAt(m_time);
    return behind ? std::optional(m_status.slowest / m_time) : std::nullopt;
}

void Transport::cancelReplay()
{
    m_controls.playing = false;
    seek(m_status.slowest);
}

double Transport::tick()
{
    const double elapsed = m_wallClock.lap();
    m_beforeTick = m_time;
    if (m_wasRunning && isRunning()) {
        m_time = std::min(m_time + elapsed * m_controls.speed, limits::seconds);
    }
    if (m_controls.playing && m_controls.loops && m_time > end() && !isRecording()) {
        m_time = m_beforeTick = 0;
    }
    return m_time;
}

void Transport::report(const Status& status)
{
    // Play slows to what the device can do, rather than run away from it; a replay keeps its goal.
    m_time = std::max(status.fastest, m_beforeTick);
    m_status = status;
    m_wasRunning = isRunning() && !replayProgress();
    emit changed();
}

} // namespace imprint

#include "app/viewport/live_preview.h"

namespace imprint {
namespace {

// For a software device, in seconds.
constexpr double restAfter = 0.25;    // without motion, before a draft is refined
constexpr double slowFadeFrame = 0.5; // between refined frames of a slow fade
constexpr double fastFade = 3;        // a print that changes much within this is followed in drafts

} // namespace

LivePreview::LivePreview(const Device& device, vk::RenderPass windowPass, const Project& project)
    : m_gpu(device),
      m_simulation(m_gpu, project),
      m_scene(m_gpu, m_simulation.ground()),
      m_compositor(m_gpu, windowPass)
{
}

void LivePreview::catchUp()
{
    const bool hadContacts = m_simulation.hasQueuedContacts();
    m_simulation.advance(m_clock.lap());
    if (hadContacts) {
        markMoving();
    }
}

void LivePreview::markMoving()
{
    m_stale = true;
    m_sinceMotion.lap();
}

void LivePreview::setProject(const Project& project)
{
    catchUp();
    m_simulation.setProject(project);
}

void LivePreview::apply(const SceneUpdate& update)
{
    m_scene.apply(update);
    markMoving();
}

void LivePreview::press(std::span<const Contact> contacts)
{
    catchUp();
    m_simulation.queue(contacts);
}

void LivePreview::clearTracks()
{
    ground().clear();
    m_stale = true;
}

bool LivePreview::isAtRest(const Camera& camera) const
{
    return !m_stale && camera == m_camera && m_quality != Quality::Draft && !m_simulation.hasQueuedContacts();
}

Quality LivePreview::qualityNow()
{
    if (!m_gpu.device().isSoftware()) {
        return Quality::Full;
    }
    const GroundMaterial& material = ground().material();
    const bool fadesFast = ground().isRecovering() &&
                           (material.halvingsPerSecond() + material.snowfall / material.depth) * fastFade > 1;
    return fadesFast || m_sinceMotion.seconds() < restAfter ? Quality::Draft : Quality::Refined;
}

void LivePreview::prepareFrame(const Camera& camera, ivec2 size, const Overlay& overlay)
{
    catchUp();
    if (camera != m_camera || size != m_size) {
        markMoving();
    }
    const Quality quality = qualityNow();
    const bool fadeIsDue =
        m_wasRecovering && (quality != Quality::Refined || m_sinceDraw.seconds() >= slowFadeFrame);
    if (m_stale || fadeIsDue || quality != m_quality) {
        m_scene.draw(camera, size, quality);
        m_camera = camera;
        m_size = size;
        m_quality = quality;
        m_stale = false;
        m_wasRecovering = ground().isRecovering();
        m_sinceDraw.lap();
    }
    m_compositor.prepare(m_scene, camera, overlay);
}

std::optional<double> LivePreview::nextFrameDue()
{
    if (m_simulation.hasQueuedContacts()) {
        return 0;
    }
    if (m_wasRecovering) {
        return m_quality == Quality::Refined ? std::max(slowFadeFrame - m_sinceDraw.seconds(), 0.0) : 0;
    }
    if (m_quality == Quality::Draft) {
        return std::max(restAfter - m_sinceMotion.seconds(), 0.0);
    }
    return std::nullopt;
}

} // namespace imprint

#include "app/viewport/pane.h"

namespace imprint {
namespace {

constexpr std::size_t checkpointBytes = 256 << 20;
constexpr double uploadPatience = 0.02; // s at a time; the last picture stays up meanwhile

// For a software device.
constexpr double restAfter = 0.25;    // s without motion, before a draft is refined
constexpr double slowFadeFrame = 0.5; // s between refined frames of a slow fade
constexpr double fastFade = 0.3;      // share of a print a second; faster than this is followed in drafts

} // namespace

Pane::Pane(Gpu& gpu, vk::RenderPass windowPass, const Project& project)
    : m_gpu(gpu),
      m_simulation(gpu, project, {.checkpointBytes = checkpointBytes}),
      m_scene(gpu, m_simulation),
      m_compositor(gpu, windowPass)
{
}

void Pane::markMoving()
{
    m_stale = true;
    m_sinceMotion.lap();
}

void Pane::setProject(const Project& project, Simulation::Change change)
{
    const double before = m_simulation.time();
    m_simulation.setProject(project, change);
    if (m_simulation.time() != before) {
        markMoving();
    }
}

void Pane::apply(const SceneUpdatePtr& update)
{
    m_scene.apply(update);
    m_scene.proceed(uploadPatience);
    markMoving();
}

bool Pane::runTo(double seconds, double patience, bool followsWind)
{
    m_scene.proceed(uploadPatience);
    GroundField& ground = m_simulation.ground();
    const double before = m_simulation.time();
    const bool waterWasMoving = m_simulation.water().isChanging();
    const double fadeRate = ground.fadeRate();
    const bool arrived = m_simulation.runTo(seconds, patience);
    const double fade = fadeRate * std::abs(m_simulation.time() - before);
    m_faded = m_faded || fade > 0;
    const double waited = std::max(m_sinceRun.lap(), FixedClock::timeOf(2));
    const bool waterMoved =
        m_simulation.time() != before &&
        (followsWind || waterWasMoving || m_simulation.water().isChanging() || m_simulation.time() < before);
    if (waterMoved || ground.hasChanges() || fade > fastFade * waited) {
        markMoving();
    }
    return arrived;
}

Quality Pane::qualityNow() const
{
    if (!m_gpu.device().isSoftware()) {
        return Quality::Full;
    }
    return m_sinceMotion.seconds() < restAfter ? Quality::Draft : Quality::Refined;
}

bool Pane::wantsDrawing() const
{
    const Quality quality = qualityNow();
    const bool fadeIsDue = m_faded && (quality != Quality::Refined || m_sinceDraw.seconds() >= slowFadeFrame);
    return m_scene.hasScene() && !m_scene.isUploading() && (m_stale || fadeIsDue || quality != m_quality);
}

void Pane::prepareFrame(const Camera& camera, ivec2 size, const Overlay& overlay)
{
    if (camera != m_camera || size != m_size) {
        markMoving();
    }
    if (wantsDrawing() || size != m_size) {
        m_camera = camera;
        m_size = size;
        m_quality = qualityNow();
        m_scene.draw(camera, size, m_quality);
        m_stale = m_faded = false;
        m_sinceDraw.lap();
        ++m_pictureCount;
    }
    m_compositor.prepare(m_scene, camera, overlay);
}

} // namespace imprint

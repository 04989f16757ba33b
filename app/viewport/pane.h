#pragma once

#include "model/core/stopwatch.h"
#include "renderer/scene/compositor.h"
#include "renderer/simulation/simulation.h"

namespace imprint {

/// One simulation and the picture of it. It draws the scene only when something changed, and decides how
/// well.
class Pane {
public:
    Pane(Gpu& gpu, vk::RenderPass windowPass, const Project& project);

    void setProject(const Project& project, Simulation::Change change);
    void apply(const SceneUpdatePtr& update);

    /// Has the scene drawn anew, as a draft where drafts are used.
    void markMoving();

    /// As Simulation::runTo(). The wind's waves are worth a new picture only if it `followsWind`.
    bool runTo(double seconds, double patience, bool followsWind);

    /// Whether prepareFrame() would draw the scene anew, were the camera still.
    bool wantsDrawing() const;

    /// True when the last picture is up to date, drawn through `camera`, and no draft.
    bool isAtRest(const Camera& camera) const
    {
        return !m_stale && camera == m_camera && m_quality != Quality::Draft;
    }

    /// Whether a later picture will differ, though nothing else happens.
    bool hasMoreToShow() const { return m_stale || m_faded || m_quality == Quality::Draft; }

    /// Draws what has changed, and submits it. compositor() can then record the frame.
    void prepareFrame(const Camera& camera, ivec2 size, const Overlay& overlay);
    /// How often the scene has been drawn. A frame may only move the cursor.
    int pictureCount() const { return m_pictureCount; }
    const Compositor& compositor() const { return m_compositor; }

    Simulation& simulation() { return m_simulation; }
    SceneRenderer& scene() { return m_scene; }

private:
    Quality qualityNow() const;

    Gpu& m_gpu;
    Simulation m_simulation;
    SceneRenderer m_scene;
    Compositor m_compositor;

    Stopwatch m_sinceMotion;
    Stopwatch m_sinceDraw;
    Stopwatch m_sinceRun;
    int m_pictureCount = 0;
    bool m_stale = true;
    bool m_faded = false; // since the last picture
    Camera m_camera;
    ivec2 m_size{0};
    Quality m_quality = Quality::Draft;
};

} // namespace imprint

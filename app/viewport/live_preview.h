#pragma once

#include "model/core/stopwatch.h"
#include "renderer/scene/compositor.h"
#include "renderer/simulation/simulation.h"

namespace imprint {

/// Everything that lives as long as the window's device: the simulation in real time, and the picture of it.
/// It draws the scene only when something changed, and decides how well.
class LivePreview {
public:
    LivePreview(const Device& device, vk::RenderPass windowPass, const Project& project);

    void setProject(const Project& project);
    void apply(const SceneUpdate& update);
    void press(std::span<const Contact> contacts);
    void clearTracks();

    bool hasScene() const { return m_scene.hasScene(); }

    /// True when the last picture was drawn through `camera`, is no draft, and lacks no contact.
    bool isAtRest(const Camera& camera) const;

    /// Draws what has changed, and submits it. compositor() can then record the frame.
    void prepareFrame(const Camera& camera, ivec2 size, const Overlay& overlay);
    const Compositor& compositor() const { return m_compositor; }

    /// How soon another frame is due even if the user does nothing, in seconds.
    std::optional<double> nextFrameDue();

    Gpu& gpu() { return m_gpu; }
    GroundField& ground() { return m_simulation.ground(); }
    SceneRenderer& scene() { return m_scene; }

private:
    void catchUp();
    void markMoving();
    Quality qualityNow();

    Gpu m_gpu;
    Simulation m_simulation;
    SceneRenderer m_scene;
    Compositor m_compositor;

    Stopwatch m_clock;
    Stopwatch m_sinceMotion;
    Stopwatch m_sinceDraw;
    bool m_stale = true;
    bool m_wasRecovering = false;
    Camera m_camera;
    ivec2 m_size{0};
    Quality m_quality = Quality::Draft;
};

} // namespace imprint

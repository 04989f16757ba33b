#pragma once

#include "renderer/scene/overlay.h"
#include "renderer/scene/scene_renderer.h"

namespace imprint {

/// Puts the scene's picture and the overlay into someone else's render pass, such as a window's. A moving
/// cursor then costs no redraw of the scene, and stays sharp over a draft.
class Compositor {
public:
    Compositor(Gpu& gpu, vk::RenderPass pass);
    ~Compositor();

    /// Submits what record() will read.
    void prepare(const SceneRenderer& scene, const Camera& camera, const Overlay& overlay);

    /// Inside the render pass, `left` pixels from its edge, at the size of the scene's picture.
    void record(vk::CommandBuffer commands, int left) const;

private:
    /// Mirrors present.frag.
    struct Constants {
        vec2 windowSize;
        vec2 drawnShare;
        vec2 lastTexel;
    };

    Gpu& m_gpu;
    Constants m_constants{};
    std::uint32_t m_segmentCount = 0;
    vk::UniqueSampler m_sampler;
    Buffer m_segments;
    Bindings m_bindings;
    vk::UniquePipeline m_present;
    vk::UniquePipeline m_lines;
};

} // namespace imprint

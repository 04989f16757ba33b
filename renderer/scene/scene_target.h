#pragma once

#include "renderer/gpu/gpu.h"

namespace imprint {

/// The colour and depth images that the scene is drawn to.
class SceneTarget {
public:
    explicit SceneTarget(Gpu& gpu);

    vk::RenderPass renderPass() const { return *m_pass; }
    const Image& color() const { return m_color; }

    /// Waits for the device if the size is new.
    void resize(ivec2 size);

    /// Starts the render pass on the top-left `size`, with depth cleared.
    void begin(vk::CommandBuffer commands, ivec2 size) const;

private:
    Gpu& m_gpu;
    vk::UniqueRenderPass m_pass;
    Image m_color;
    Image m_depth;
    vk::UniqueFramebuffer m_framebuffer;
};

} // namespace imprint

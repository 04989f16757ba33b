#pragma once

#include "renderer/gpu/bindings.h"
#include "renderer/gpu/gpu.h"

namespace imprint {

/// The colour and depth images that the scene is drawn to.
class SceneTarget {
public:
    explicit SceneTarget(Gpu& gpu);

    vk::RenderPass renderPass() const { return *m_pass; }
    const Image& color() const { return m_color; }

    /// A new size takes new images, and waits for the device.
    void resize(ivec2 size);

    /// Starts the render pass on the top-left `size`, with depth cleared.
    void begin(vk::CommandBuffer commands, ivec2 size) const;

    /// Copies what the pass has drawn, and starts another over it, which can read the copies.
    void resumeWithCopies(vk::CommandBuffer commands, ivec2 size) const;
    const Image& colorCopy() const { return m_colorCopy; }
    const Image& depthCopy() const { return m_depthCopy; }

private:
    void start(vk::CommandBuffer commands, vk::RenderPass pass, ivec2 size) const;

    Gpu& m_gpu;
    vk::UniqueRenderPass m_pass;
    vk::UniqueRenderPass m_resumedPass;
    Image m_color;
    Image m_depth;
    Image m_colorCopy;
    Image m_depthCopy;
    vk::UniqueFramebuffer m_framebuffer;
};

} // namespace imprint

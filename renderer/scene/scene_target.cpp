#include "renderer/scene/scene_target.h"

#include "renderer/gpu/pipelines.h"

namespace imprint {
namespace {

constexpr vk::Format colorFormat = vk::Format::eR8G8B8A8Unorm;
constexpr vk::Format depthFormat = vk::Format::eD32Sfloat;

vk::AttachmentDescription attachment(vk::Format format, vk::AttachmentLoadOp load)
{
    return {.format = format,
            .loadOp = load,
            .storeOp = vk::AttachmentStoreOp::eStore,
            .stencilLoadOp = vk::AttachmentLoadOp::eDontCare,
            .stencilStoreOp = vk::AttachmentStoreOp::eDontCare,
            .initialLayout = vk::ImageLayout::eGeneral,
            .finalLayout = vk::ImageLayout::eGeneral};
}

vk::UniqueRenderPass createPass(const Device& device, bool resumes)
{
    // The sky covers whatever the terrain does not, so the colour needs no clearing.
    using Load = vk::AttachmentLoadOp;
    const std::array attachments{attachment(colorFormat, resumes ? Load::eLoad : Load::eDontCare),
                                 attachment(depthFormat, resumes ? Load::eLoad : Load::eClear)};
    const vk::AttachmentReference color{0, vk::ImageLayout::eGeneral};
    const vk::AttachmentReference depth{1, vk::ImageLayout::eGeneral};
    const auto subpass = vk::SubpassDescription{.pDepthStencilAttachment = &depth}.setColorAttachments(color);
    return device.logical.createRenderPassUnique(
        vk::RenderPassCreateInfo{}.setAttachments(attachments).setSubpasses(subpass));
}

} // namespace

SceneTarget::SceneTarget(Gpu& gpu)
    : m_gpu(gpu), m_pass(createPass(gpu.device(), false)), m_resumedPass(createPass(gpu.device(), true))
{
}

void SceneTarget::resize(ivec2 size)
{
    if (size == m_color.spec().size) {
        return;
    }
    using Usage = vk::ImageUsageFlagBits;
    m_gpu.finish();
    m_framebuffer.reset();
    m_color = m_gpu.createImage(
        {size, colorFormat, Usage::eColorAttachment | Usage::eSampled | Usage::eTransferSrc});
    m_depth = m_gpu.createImage({size, depthFormat, Usage::eDepthStencilAttachment | Usage::eTransferSrc});
    m_colorCopy = m_gpu.createImage({size, colorFormat});
    m_depthCopy = m_gpu.createImage({size, depthFormat});
    const std::array views{m_color.view(), m_depth.view()};
    const vk::Extent2D extent = toExtent(size);
    m_framebuffer = m_gpu.device().logical.createFramebufferUnique(vk::FramebufferCreateInfo{
        .renderPass = *m_pass, .width = extent.width, .height = extent.height, .layers = 1}
                                                                       .setAttachments(views));
}

void SceneTarget::begin(vk::CommandBuffer commands, ivec2 size) const
{
    start(commands, *m_pass, size);
}

void SceneTarget::resumeWithCopies(vk::CommandBuffer commands, ivec2 size) const
{
    m_gpu.copy(m_color, m_colorCopy, size);
    m_gpu.copy(m_depth, m_depthCopy, size);
    start(commands, *m_resumedPass, size);
}

void SceneTarget::start(vk::CommandBuffer commands, vk::RenderPass pass, ivec2 size) const
{
    const std::array<vk::ClearValue, 2> zeros{};
    commands.beginRenderPass(vk::RenderPassBeginInfo{.renderPass = pass,
                                                     .framebuffer = *m_framebuffer,
                                                     .renderArea = {{0, 0}, toExtent(size)}}
                                 .setClearValueCount(pass == *m_pass ? 2 : 0)
                                 .setPClearValues(zeros.data()),
                             vk::SubpassContents::eInline);
    setViewport(commands, size);
}

} // namespace imprint

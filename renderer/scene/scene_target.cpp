#include "renderer/scene/scene_target.h"

#include "renderer/gpu/pipelines.h"

namespace imprint {
namespace {

constexpr vk::Format colorFormat = vk::Format::eR8G8B8A8Unorm;
constexpr vk::Format depthFormat = vk::Format::eD32Sfloat;

vk::AttachmentDescription attachment(vk::Format format, vk::AttachmentLoadOp load,
                                     vk::AttachmentStoreOp store)
{
    return {.format = format,
            .loadOp = load,
            .storeOp = store,
            .stencilLoadOp = vk::AttachmentLoadOp::eDontCare,
            .stencilStoreOp = vk::AttachmentStoreOp::eDontCare,
            .initialLayout = vk::ImageLayout::eGeneral,
            .finalLayout = vk::ImageLayout::eGeneral};
}

vk::UniqueRenderPass createPass(const Device& device)
{
    // The sky covers whatever the terrain does not, so the colour needs no clearing.
    const std::array attachments{
        attachment(colorFormat, vk::AttachmentLoadOp::eDontCare, vk::AttachmentStoreOp::eStore),
        attachment(depthFormat, vk::AttachmentLoadOp::eClear, vk::AttachmentStoreOp::eDontCare)};
    const vk::AttachmentReference color{0, vk::ImageLayout::eGeneral};
    const vk::AttachmentReference depth{1, vk::ImageLayout::eGeneral};
    const auto subpass = vk::SubpassDescription{.pDepthStencilAttachment = &depth}.setColorAttachments(color);
    return device.logical.createRenderPassUnique(
        vk::RenderPassCreateInfo{}.setAttachments(attachments).setSubpasses(subpass));
}

} // namespace

SceneTarget::SceneTarget(Gpu& gpu) : m_gpu(gpu), m_pass(createPass(gpu.device())) {}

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
    m_depth = m_gpu.createImage({size, depthFormat, Usage::eDepthStencilAttachment});
    const std::array views{m_color.view(), m_depth.view()};
    const vk::Extent2D extent = toExtent(size);
    m_framebuffer = m_gpu.device().logical.createFramebufferUnique(vk::FramebufferCreateInfo{
        .renderPass = *m_pass, .width = extent.width, .height = extent.height, .layers = 1}
                                                                       .setAttachments(views));
}

void SceneTarget::begin(vk::CommandBuffer commands, ivec2 size) const
{
    const std::array<vk::ClearValue, 2> zeros{};
    commands.beginRenderPass(vk::RenderPassBeginInfo{.renderPass = *m_pass,
                                                     .framebuffer = *m_framebuffer,
                                                     .renderArea = {{0, 0}, toExtent(size)}}
                                 .setClearValues(zeros),
                             vk::SubpassContents::eInline);
    setViewport(commands, size);
}

} // namespace imprint

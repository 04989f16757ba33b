#include "renderer/scene/ground_view.h"

#include "renderer/gpu/pipelines.h"

namespace imprint {
namespace {

constexpr int groupSide = 8;

/// Mirrors ground_view.comp.
struct Constants {
    FieldState field;
    float heightStep;
};

Image createAtlas(Gpu& gpu, vk::Format format)
{
    return gpu.createImage({ivec2(atlasPages * viewPageSide), format,
                            vk::ImageUsageFlagBits::eStorage | vk::ImageUsageFlagBits::eSampled});
}

} // namespace

GroundView::GroundView(Gpu& gpu, GroundField& field, Bindings& sceneBindings)
    : m_gpu(gpu),
      m_field(field),
      m_stamps(mostPages),
      m_lookup(gpu),
      m_atlas(createAtlas(gpu, vk::Format::eR16G16B16A16Sfloat)),
      m_marks(createAtlas(gpu, vk::Format::eR8G8B8A8Unorm)),
      m_sampler(createSampler(gpu.device(), Filter::Linear, vk::SamplerAddressMode::eRepeat)),
      m_exact(createSampler(gpu.device(), Filter::Nearest)),
      m_pages(gpu.device(), mostPages * sizeof(glm::ivec4), vk::BufferUsageFlagBits::eStorageBuffer),
      m_bindings(gpu.device(), {descriptor::image, descriptor::uniforms, descriptor::texture,
                                descriptor::image, descriptor::buffer, descriptor::image}),
      m_pipeline(createComputePipeline(gpu.device(), m_bindings, "scene/ground_view.comp"))
{
    field.bindForReading(m_bindings);
    m_bindings.set(3, m_atlas);
    m_bindings.set(4, m_pages);
    m_bindings.set(5, m_marks);
    m_lookup.bindTo(sceneBindings, 6);
    sceneBindings.set(7, m_atlas, *m_sampler);
    sceneBindings.set(8, field.cells(), *m_exact);
    sceneBindings.set(9, field.tools().treads(), *m_sampler);
    sceneBindings.set(10, m_marks, *m_sampler);
}

void GroundView::refresh(float heightStep)
{
    std::optional<std::set<int>> changed = m_field.takeChanges();
    if (std::exchange(m_heightStep, heightStep) != heightStep) {
        changed = m_field.usedSlots();
    }
    if (!changed) {
        return;
    }
    std::vector<glm::ivec4> pages;
    for (const int slot : *changed) {
        pages.emplace_back(m_field.pages().pages()[slot].position, slot, 0);
        m_stamps[slot] = m_field.step();
    }
    m_field.publish();
    m_gpu.upload(m_pages, std::span(pages));
    m_gpu.barrier();
    const std::size_t groups = runCount(viewPageSide, groupSide);
    m_bindings.dispatch(m_gpu.commands(), *m_pipeline, Constants{m_field.state(), heightStep},
                        {groups, groups, pages.size()});
    m_gpu.barrier();
    m_lookup.upload(m_field.pages(), [&](int slot) { return m_stamps[slot]; });
}

} // namespace imprint

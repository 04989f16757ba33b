#pragma once

#include "renderer/gpu/gpu.h"

namespace imprint {

/// One descriptor set, and the layout of the pipelines that use it with up to 128 bytes of push constants.
class Bindings {
public:
    /// Binding i has `types[i]`.
    Bindings(const Device& device, std::vector<vk::DescriptorType> types);

    /// What is set lives on until its place is taken, since some drivers read every descriptor of a bound
    /// set, used or not. No recorded work may be using the set.
    void set(std::uint32_t binding, const Buffer& buffer);
    void set(std::uint32_t binding, const Image& image, vk::Sampler sampler = {});

    /// For an image that may have been replaced: if it was, waits for recorded work, and sets it.
    void follow(Gpu& gpu, std::uint32_t binding, const Image& image, vk::Sampler sampler);

    vk::PipelineLayout layout() const { return *m_pipelineLayout; }

    void bind(vk::CommandBuffer commands, vk::PipelineBindPoint point) const;

    template <class Constants>
    void push(vk::CommandBuffer commands, const Constants& constants) const
    {
        commands.pushConstants(layout(), vk::ShaderStageFlagBits::eAll, 0, sizeof(constants), &constants);
    }

    /// Runs a compute pipeline of this layout.
    template <class Constants>
    void dispatch(vk::CommandBuffer commands, vk::Pipeline pipeline, const Constants& constants,
                  glm::uvec3 groups) const
    {
        commands.bindPipeline(vk::PipelineBindPoint::eCompute, pipeline);
        bind(commands, vk::PipelineBindPoint::eCompute);
        push(commands, constants);
        commands.dispatch(groups.x, groups.y, groups.z);
    }

    /// The same for a row of any number of groups, in runs that every device can dispatch. `constantsFrom`
    /// gives those of the run that starts at a group. An empty row is dispatched too, which has a software
    /// device compile the pass.
    template <class ConstantsFrom>
    void dispatchRow(vk::CommandBuffer commands, vk::Pipeline pipeline, std::size_t groups,
                     const ConstantsFrom& constantsFrom) const
    {
        constexpr std::size_t mostGroups = 65535;
        for (std::size_t first = 0; first <= groups; first += mostGroups) {
            dispatch(commands, pipeline, constantsFrom(static_cast<std::int32_t>(first)),
                     {std::min(groups - first, mostGroups), 1, 1});
        }
    }

private:
    vk::WriteDescriptorSet writeTo(std::uint32_t binding) const;

    vk::Device m_device;
    std::vector<vk::DescriptorType> m_types;
    std::vector<std::shared_ptr<const void>> m_held;
    vk::UniqueDescriptorSetLayout m_setLayout;
    vk::UniquePipelineLayout m_pipelineLayout;
    vk::UniqueDescriptorPool m_pool;
    vk::DescriptorSet m_set;
};

namespace descriptor {
constexpr auto uniforms = vk::DescriptorType::eUniformBuffer;
constexpr auto buffer = vk::DescriptorType::eStorageBuffer;
constexpr auto image = vk::DescriptorType::eStorageImage;
constexpr auto texture = vk::DescriptorType::eCombinedImageSampler;
} // namespace descriptor

} // namespace imprint

#include "renderer/gpu/pipelines.h"

#include "renderer/gpu/shader_code.h"

#include <cstring>

namespace imprint {
namespace {

vk::UniqueShaderModule loadShader(const Device& device, std::string_view name)
{
    const ShaderCode words = shaderCode(name);
    return device.logical.createShaderModuleUnique(vk::ShaderModuleCreateInfo{}.setCode(words));
}

vk::PipelineShaderStageCreateInfo stageOf(vk::ShaderStageFlagBits stage, const vk::UniqueShaderModule& module)
{
    return {.stage = stage, .module = *module, .pName = "main"};
}

} // namespace

vk::UniquePipeline createComputePipeline(const Device& device, const Bindings& bindings,
                                         std::string_view shader)
{
    const vk::UniqueShaderModule module = loadShader(device, shader);
    const vk::ComputePipelineCreateInfo info{.stage = stageOf(vk::ShaderStageFlagBits::eCompute, module),
                                             .layout = bindings.layout()};
    return device.logical.createComputePipelineUnique({}, info).value;
}

vk::UniquePipeline createDrawPipeline(const Device& device, const Bindings& bindings, vk::RenderPass pass,
                                      const DrawSpec& spec)
{
    const vk::UniqueShaderModule vertex = loadShader(device, spec.vertexShader);
    const vk::UniqueShaderModule fragment = loadShader(device, spec.fragmentShader);
    const vk::SpecializationMapEntry entry{0, 0, sizeof(spec.constant)};
    const vk::SpecializationInfo constants{1, &entry, sizeof(spec.constant), &spec.constant};
    const std::array stages{
        stageOf(vk::ShaderStageFlagBits::eVertex, vertex),
        stageOf(vk::ShaderStageFlagBits::eFragment, fragment).setPSpecializationInfo(&constants)};

    constexpr std::uint32_t vectorBytes = sizeof(glm::vec4);
    const vk::VertexInputBindingDescription instances{0, spec.instanceVectors * vectorBytes,
                                                      vk::VertexInputRate::eInstance};
    std::vector<vk::VertexInputAttributeDescription> attributes;
    for (std::uint32_t i = 0; i < spec.instanceVectors; ++i) {
        attributes.push_back({i, 0, vk::Format::eR32G32B32A32Sfloat, i * vectorBytes});
    }
    vk::PipelineVertexInputStateCreateInfo input;
    if (!attributes.empty()) {
        input.setVertexBindingDescriptions(instances).setVertexAttributeDescriptions(attributes);
    }

    using Channel = vk::ColorComponentFlagBits;
    const vk::PipelineColorBlendAttachmentState color{
        .blendEnable = spec.blend ? VK_TRUE : VK_FALSE,
        .srcColorBlendFactor = vk::BlendFactor::eOne,
        .dstColorBlendFactor = vk::BlendFactor::eOneMinusSrcAlpha,
        .srcAlphaBlendFactor = vk::BlendFactor::eOne,
        .dstAlphaBlendFactor = vk::BlendFactor::eOneMinusSrcAlpha,
        .colorWriteMask = Channel::eR | Channel::eG | Channel::eB | Channel::eA};
    const auto blend = vk::PipelineColorBlendStateCreateInfo{}.setAttachments(color);
    const vk::PipelineInputAssemblyStateCreateInfo assembly{.topology = vk::PrimitiveTopology::eTriangleList};
    const vk::PipelineViewportStateCreateInfo viewport{.viewportCount = 1, .scissorCount = 1};
    const vk::PipelineRasterizationStateCreateInfo raster{
        .cullMode = spec.cullBack ? vk::CullModeFlagBits::eBack : vk::CullModeFlagBits::eNone,
        .lineWidth = 1};
    const vk::PipelineMultisampleStateCreateInfo multisample;
    const vk::PipelineDepthStencilStateCreateInfo depth{
        .depthTestEnable = spec.depth != Depth::Ignore ? VK_TRUE : VK_FALSE,
        .depthWriteEnable = spec.depth == Depth::TestAndWrite ? VK_TRUE : VK_FALSE,
        .depthCompareOp = vk::CompareOp::eGreaterOrEqual};
    const std::array dynamicStates{vk::DynamicState::eViewport, vk::DynamicState::eScissor};
    const auto dynamic = vk::PipelineDynamicStateCreateInfo{}.setDynamicStates(dynamicStates);

    const vk::GraphicsPipelineCreateInfo info{.stageCount = stages.size(),
                                              .pStages = stages.data(),
                                              .pVertexInputState = &input,
                                              .pInputAssemblyState = &assembly,
                                              .pViewportState = &viewport,
                                              .pRasterizationState = &raster,
                                              .pMultisampleState = &multisample,
                                              .pDepthStencilState = &depth,
                                              .pColorBlendState = &blend,
                                              .pDynamicState = &dynamic,
                                              .layout = bindings.layout(),
                                              .renderPass = pass};
    return device.logical.createGraphicsPipelineUnique({}, info).value;
}

void setViewport(vk::CommandBuffer commands, ivec2 size, int left)
{
    commands.setViewport(0, vk::Viewport{static_cast<float>(left), 0, static_cast<float>(size.x),
                                         static_cast<float>(size.y), 0, 1});
    commands.setScissor(0, vk::Rect2D{{left, 0}, toExtent(size)});
}

} // namespace imprint

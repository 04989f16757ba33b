#pragma once

#include "renderer/gpu/bindings.h"

namespace imprint {

/// Shaders are named as for shaderCode().
vk::UniquePipeline createComputePipeline(const Device& device, const Bindings& bindings,
                                         std::string_view shader);

enum class Depth { Ignore, Test, TestAndWrite };

/// A pipeline that draws triangles, with a dynamic viewport. Depth is reversed: nearer is greater.
struct DrawSpec {
    std::string_view vertexShader;
    std::string_view fragmentShader;
    Depth depth = Depth::Ignore;
    bool blend = false; // over the target, with premultiplied alpha
    bool cullBack = false;
    std::uint32_t instanceVectors = 0; // vec4 attributes that each instance reads from vertex buffer 0
    std::int32_t constant = 0;         // the fragment shader's first specialisation constant
};

vk::UniquePipeline createDrawPipeline(const Device& device, const Bindings& bindings, vk::RenderPass pass,
                                      const DrawSpec& spec);

void setViewport(vk::CommandBuffer commands, ivec2 size, int left = 0);

} // namespace imprint

#pragma once

#include "renderer/gpu/bindings.h"
#include "renderer/gpu/gpu.h"
#include "renderer/scene/scene_update.h"

namespace imprint {

/// The GPU's copy of a project's terrain and layers. Only a cache: a full SceneUpdate rebuilds it.
class SceneTextures {
public:
    /// Keeps bindings 1 to 5 of frame.glsl pointed at its images.
    SceneTextures(Gpu& gpu, Bindings& bindings);

    void apply(const SceneUpdate& update);

private:
    void ensure(Image& image, const ImageSpec& spec, std::uint32_t binding, const vk::UniqueSampler& sampler);

    Gpu& m_gpu;
    Bindings& m_bindings;
    vk::UniqueSampler m_exact;
    vk::UniqueSampler m_clamped;
    vk::UniqueSampler m_repeating;
    Image m_heights;
    Image m_surface;
    Image m_weights;
    Image m_albedos;
    Image m_normals;
};

} // namespace imprint

#pragma once

#include "renderer/gpu/bindings.h"
#include "renderer/gpu/gpu.h"
#include "renderer/scene/scene_update.h"

#include <deque>

namespace imprint {

/// The GPU's copy of a project's terrain and layers. Only a cache: a full SceneUpdate rebuilds it.
class SceneTextures {
public:
    /// Keeps bindings 1 to 5 and 18 of frame.glsl pointed at its images.
    SceneTextures(Gpu& gpu, Bindings& bindings);

    /// Queues the update's uploads; it must live until they are done.
    void start(const SceneUpdate& update);

    /// Uploads for about `patience` seconds, and says whether all is done.
    bool proceed(double patience);

private:
    struct WeightImages {
        Image texels;
        Image base;
    };

    /// A few megabytes for one image.
    struct Portion {
        const Image* image;
        std::vector<ImagePiece> pieces;
        std::size_t bytes = 0;
    };

    void enqueue(const Image& image, ImagePiece piece);
    void enqueue(const Image& image, const MipChain& chain, std::uint32_t layer, ivec2 origin = ivec2(0));
    void ensure(Image& image, const ImageSpec& spec, std::uint32_t binding, const vk::UniqueSampler& sampler);
    void fit(Image& image, const ImageSpec& spec);

    Gpu& m_gpu;
    Bindings& m_bindings;
    vk::UniqueSampler m_exact;
    vk::UniqueSampler m_clamped;
    vk::UniqueSampler m_repeating;
    Image m_heights;
    Image m_surface;
    std::array<WeightImages, 2> m_weights; // the whole ones, and a draft
    Image m_albedos;
    Image m_normals;
    std::deque<Portion> m_queue;
};

} // namespace imprint

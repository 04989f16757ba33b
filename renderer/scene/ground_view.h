#pragma once

#include "renderer/simulation/ground_field.h"

namespace imprint {

/// A copy of a GroundField's pages that is cheap to shade. It is redrawn only where the field was touched;
/// the scene's shaders apply the recovery since.
class GroundView {
public:
    /// Points bindings 6 to 10 of frame.glsl at itself and the field.
    GroundView(Gpu& gpu, GroundField& field, Bindings& sceneBindings);

    /// Heights are rounded to `heightStep` m, unless it is 0.
    void refresh(float heightStep);

private:
    Gpu& m_gpu;
    GroundField& m_field;
    std::vector<std::int64_t> m_stamps; // by slot
    float m_heightStep = 0;
    PageLookup m_lookup;
    Image m_atlas;
    Image m_marks;
    vk::UniqueSampler m_sampler;
    vk::UniqueSampler m_exact;
    Buffer m_pages;
    Bindings m_bindings;
    vk::UniquePipeline m_pipeline;
};

} // namespace imprint

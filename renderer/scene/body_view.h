#pragma once

#include "model/scenario/water_cast.h"
#include "renderer/gpu/bindings.h"
#include "renderer/gpu/gpu.h"

namespace imprint {

/// Draws a take's bodies into the opaque scene.
class BodyView {
public:
    /// Keeps binding 17 filled, for body.vert.
    BodyView(Gpu& gpu, Bindings& bindings, vk::RenderPass pass);

    void prepare(const WaterCast& cast, const dvec3& eye);
    void record(vk::CommandBuffer commands) const;

private:
    using SurfacePtr = std::shared_ptr<const BodySurface>;

    void uploadSurfaces(const std::vector<SurfacePtr>& surfaces);

    Gpu& m_gpu;
    Bindings& m_bindings;
    std::map<SurfacePtr, std::uint32_t> m_firstCorners;
    std::vector<SurfacePtr> m_drawn; // by instance
    Buffer m_instances;
    Buffer m_corners;
    vk::UniquePipeline m_pipeline;
};

} // namespace imprint

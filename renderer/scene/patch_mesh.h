#pragma once

#include "renderer/gpu/gpu.h"
#include "renderer/scene/terrain_lod.h"

namespace imprint {

/// Patches of a height field, as instances of one square of quads.
class PatchMesh {
public:
    static constexpr int mostQuads = 32; // a side

    explicit PatchMesh(Gpu& gpu);

    /// `eyeSample` is the sample from which the shader counts.
    void upload(std::span<const TerrainPatch> patches, ivec2 eyeSample, int quads);
    void draw(vk::CommandBuffer commands) const;

private:
    Gpu& m_gpu;
    Buffer m_instances;
    Buffer m_indices;
    std::uint32_t m_count = 0;
    int m_quads = 0;
};

} // namespace imprint

#pragma once

#include "renderer/gpu/bindings.h"
#include "renderer/scene/patch_mesh.h"
#include "renderer/scene/scene_update.h"

#include <map>

namespace imprint {

/// Draws the terrain, from its heights or as its source mesh, with a shader that holds just what the project
/// uses.
class TerrainView {
public:
    TerrainView(Gpu& gpu, Bindings& bindings, vk::RenderPass pass);

    void apply(const SceneUpdate& update);
    void prepare(const GridFrame& grid, const HeightPyramid& pyramid, const LodView& view);
    void record(vk::CommandBuffer commands);

private:
    void uploadMesh(std::span<const float> corners);

    Gpu& m_gpu;
    Bindings& m_bindings;
    vk::RenderPass m_pass;
    PatchMesh m_patches;
    Buffer m_corners;
    std::uint32_t m_cornerCount = 0;
    int m_features = 0;
    std::map<int, vk::UniquePipeline> m_pipelines; // by features
};

} // namespace imprint

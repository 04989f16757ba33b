#include "renderer/scene/patch_mesh.h"

#include <utility>

namespace imprint {
namespace {

constexpr std::size_t mostPatches = 4096; // a view takes under 100 for each level of detail

std::vector<std::uint16_t> patchIndices(int quads)
{
    std::vector<std::uint16_t> indices;
    const int below = quads + 1;
    for (int y = 0; y < quads; ++y) {
        for (int x = 0; x < quads; ++x) {
            for (const int offset : {0, below, below + 1, 0, below + 1, 1}) {
                indices.push_back(static_cast<std::uint16_t>(y * below + x + offset));
            }
        }
    }
    return indices;
}

} // namespace

PatchMesh::PatchMesh(Gpu& gpu)
    : m_gpu(gpu),
      m_instances(gpu.device(), mostPatches * sizeof(glm::vec4), vk::BufferUsageFlagBits::eVertexBuffer),
      m_indices(gpu.device(), patchIndices(mostQuads).size() * sizeof(std::uint16_t),
                vk::BufferUsageFlagBits::eIndexBuffer)
{
}

void PatchMesh::upload(std::span<const TerrainPatch> patches, ivec2 eyeSample, int quads)
{
    std::vector<glm::vec4> instances;
    for (const TerrainPatch& patch : patches.first(std::min(patches.size(), mostPatches))) {
        instances.emplace_back(patch.corner - dvec2(eyeSample), patch.spacing, patch.range);
    }
    m_gpu.upload(m_instances, std::span(instances));
    m_count = static_cast<std::uint32_t>(instances.size());
    if (std::exchange(m_quads, quads) != quads) {
        const std::vector<std::uint16_t> indices = patchIndices(quads);
        m_gpu.upload(m_indices, std::span(indices));
    }
}

void PatchMesh::draw(vk::CommandBuffer commands) const
{
    commands.bindVertexBuffers(0, m_instances.handle(), {0});
    commands.bindIndexBuffer(m_indices.handle(), 0, vk::IndexType::eUint16);
    commands.drawIndexed(6 * m_quads * m_quads, m_count, 0, 0, 0);
}

} // namespace imprint

#include "renderer/scene/body_view.h"

#include "model/core/limits.h"
#include "renderer/gpu/pipelines.h"

namespace imprint {
namespace {

/// Mirrors the inputs of body.vert.
struct BodyInstance {
    glm::vec4 centre;
    glm::vec4 orientation;
    glm::vec4 size;
    glm::vec4 paint;
};

/// By BodyShape.
constexpr std::array<glm::vec4, 6> paints{{{0.5F, 0.31F, 0.14F, 1},
                                           {0.85F, 0.25F, 0.04F, 0},
                                           {0.36F, 0.21F, 0.1F, 1},
                                           {0.85F, 0.5F, 0.08F, 0},
                                           {0.72F, 0.74F, 0.72F, 0.6F},
                                           {0.55F, 0.52F, 0.47F, 0}}};

} // namespace

BodyView::BodyView(Gpu& gpu, Bindings& bindings, vk::RenderPass pass)
    : m_gpu(gpu),
      m_bindings(bindings),
      m_instances(gpu.device(), limits::actors * sizeof(BodyInstance),
                  vk::BufferUsageFlagBits::eVertexBuffer),
      m_corners(gpu.device(), sizeof(glm::vec4), vk::BufferUsageFlagBits::eStorageBuffer),
      m_pipeline(
          createDrawPipeline(gpu.device(), bindings, pass,
                             {"scene/body.vert", "scene/body.frag", Depth::TestAndWrite, false, false, 4}))
{
    bindings.set(17, m_corners);
}

void BodyView::prepare(const WaterCast& cast, const dvec3& eye)
{
    std::vector<BodyInstance> instances;
    m_drawn.clear();
    cast.forEachBody([&](std::size_t, const Floater& floater, const Floater::State& state) {
        const FloatingBody& body = floater.body();
        const glm::dquat& turn = state.motion.orientation;
        instances.push_back({{body.centreOf(state.motion) - eye, body.waterline()},
                             {turn.x, turn.y, turn.z, turn.w},
                             {body.hull().size, 0},
                             paints[static_cast<std::size_t>(floater.spec().body.shape)]});
        m_drawn.push_back(body.hull().surface);
    });
    if (!std::ranges::all_of(m_drawn,
                             [&](const SurfacePtr& surface) { return m_firstCorners.contains(surface); })) {
        uploadSurfaces(m_drawn);
    }
    m_gpu.upload(m_instances, std::span(instances));
}

void BodyView::uploadSurfaces(const std::vector<SurfacePtr>& surfaces)
{
    std::vector<glm::vec4> corners;
    m_firstCorners.clear();
    for (const SurfacePtr& surface : surfaces) {
        if (m_firstCorners.emplace(surface, corners.size() / 2).second) {
            for (std::size_t index = 0; index < surface->corners.size(); ++index) {
                corners.insert(corners.end(), {{surface->corners[index], 0}, {surface->normals[index], 0}});
            }
        }
    }
    m_gpu.finish();
    m_corners =
        Buffer(m_gpu.device(), std::span(corners).size_bytes(), vk::BufferUsageFlagBits::eStorageBuffer);
    m_bindings.set(17, m_corners);
    m_gpu.upload(m_corners, std::span(corners));
}

void BodyView::record(vk::CommandBuffer commands) const
{
    if (m_drawn.empty()) {
        return;
    }
    commands.bindPipeline(vk::PipelineBindPoint::eGraphics, *m_pipeline);
    commands.bindVertexBuffers(0, m_instances.handle(), {0});
    for (std::uint32_t index = 0; const SurfacePtr& surface : m_drawn) {
        commands.draw(static_cast<std::uint32_t>(surface->corners.size()), 1, m_firstCorners.at(surface),
                      index++);
    }
}

} // namespace imprint

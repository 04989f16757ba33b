#include "renderer/scene/compositor.h"

#include "renderer/gpu/pipelines.h"

namespace imprint {
namespace {

constexpr std::size_t mostSegments = 16384;

struct Segment {
    vec2 from;
    vec2 to;
    glm::vec4 color;
};

std::vector<Segment> toScreen(const Overlay& overlay, const Camera& camera, double aspect)
{
    const glm::dmat4 viewProjection = camera.viewProjection(aspect);
    const dvec3 eye = camera.eye();
    std::vector<Segment> segments;
    for (const Polyline& line : overlay) {
        for (std::size_t i = 1; i < line.points.size() && segments.size() < mostSegments; ++i) {
            const glm::dvec4 from = viewProjection * glm::dvec4(line.points[i - 1] - eye, 1);
            const glm::dvec4 to = viewProjection * glm::dvec4(line.points[i] - eye, 1);
            if (from.w > from.z && to.w > to.z) { // both beyond the near plane
                segments.push_back({dvec2(from) / from.w, dvec2(to) / to.w, line.color});
            }
        }
    }
    return segments;
}

} // namespace

Compositor::Compositor(Gpu& gpu, vk::RenderPass pass)
    : m_gpu(gpu),
      m_sampler(createSampler(gpu.device(), Filter::Linear)),
      m_segments(gpu.device(), mostSegments * sizeof(Segment), vk::BufferUsageFlagBits::eVertexBuffer),
      m_bindings(gpu.device(), {descriptor::texture}),
      m_present(createDrawPipeline(gpu.device(), m_bindings, pass,
                                   {"scene/fullscreen.vert", "scene/present.frag"})),
      m_lines(createDrawPipeline(gpu.device(), m_bindings, pass,
                                 {.vertexShader = "scene/overlay.vert",
                                  .fragmentShader = "scene/overlay.frag",
                                  .blend = true,
                                  .instanceVectors = 2}))
{
}

Compositor::~Compositor()
{
    m_gpu.finishQuietly();
}

void Compositor::prepare(const SceneRenderer& scene, const Camera& camera, const Overlay& overlay)
{
    const vec2 size(scene.picture().spec().size);
    m_bindings.follow(m_gpu, 0, scene.picture(), *m_sampler);
    const vec2 drawn(scene.drawnSize());
    m_constants = {size, drawn / size, (drawn - 0.5F) / size};

    const std::vector<Segment> segments = toScreen(overlay, camera, size.x / size.y);
    m_segmentCount = static_cast<std::uint32_t>(segments.size());
    m_gpu.upload(m_segments, std::span(segments));
    m_gpu.submit();
}

void Compositor::record(vk::CommandBuffer commands, int left) const
{
    constexpr auto graphics = vk::PipelineBindPoint::eGraphics;
    setViewport(commands, ivec2(m_constants.windowSize), left);
    m_bindings.bind(commands, graphics);
    m_bindings.push(commands, m_constants);
    commands.bindPipeline(graphics, *m_present);
    commands.draw(3, 1, 0, 0);
    commands.bindPipeline(graphics, *m_lines);
    commands.bindVertexBuffers(0, m_segments.handle(), {0});
    commands.draw(6, m_segmentCount, 0, 0);
}

} // namespace imprint

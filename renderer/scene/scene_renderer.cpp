#include "renderer/scene/scene_renderer.h"

#include "renderer/gpu/pipelines.h"
#include "renderer/scene/frame_uniforms.h"

namespace imprint {
namespace {

constexpr std::size_t mostPatches = 4096; // a view takes under 100 for each level of detail
constexpr double untilDone = std::numeric_limits<double>::infinity();

int patchQuadsFor(Quality quality)
{
    constexpr std::array quads{8, 16, 32};
    return quads[static_cast<std::size_t>(quality)];
}

/// A draft has about this many pixels, whatever the view's size.
ivec2 draftSize(ivec2 size)
{
    constexpr double pixels = 640 * 360;
    return glm::max(ivec2(dvec2(size) * std::min(1.0, std::sqrt(pixels / static_cast<double>(area(size))))),
                    1);
}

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

/// Those of frame.glsl.
std::vector<vk::DescriptorType> frameBindings()
{
    std::vector types(11, descriptor::texture);
    types.front() = descriptor::uniforms;
    return types;
}

DrawSpec terrainSpec(std::string_view fragmentShader)
{
    return {"scene/terrain.vert", fragmentShader, Depth::TestAndWrite, false, true, 1};
}

} // namespace

SceneRenderer::SceneRenderer(Gpu& gpu, GroundField& ground)
    : m_gpu(gpu),
      m_ground(ground),
      m_bindings(gpu.device(), frameBindings()),
      m_textures(gpu, m_bindings),
      m_groundView(gpu, ground, m_bindings),
      m_target(gpu),
      m_uniforms(gpu.device(), sizeof(FrameUniforms), vk::BufferUsageFlagBits::eUniformBuffer),
      m_patches(gpu.device(), mostPatches * sizeof(glm::vec4), vk::BufferUsageFlagBits::eVertexBuffer),
      m_indices(gpu.device(),
                std::span<const std::uint16_t>(patchIndices(patchQuadsFor(Quality::Full))).size_bytes(),
                vk::BufferUsageFlagBits::eIndexBuffer)
{
    m_bindings.set(0, m_uniforms);
    const auto create = [&](const DrawSpec& spec) {
        return createDrawPipeline(gpu.device(), m_bindings, m_target.renderPass(), spec);
    };
    m_terrain = create(terrainSpec("scene/terrain.frag"));
    m_terrainWithHoles = create(terrainSpec("scene/terrain_holes.frag"));
    m_sky = create({"scene/fullscreen.vert", "scene/sky.frag", Depth::Test});
    m_water = create({.vertexShader = "scene/water.vert",
                      .fragmentShader = "scene/water.frag",
                      .depth = Depth::Test,
                      .blend = true});
}

SceneRenderer::~SceneRenderer()
{
    m_gpu.finishQuietly();
}

void SceneRenderer::apply(SceneUpdatePtr update)
{
    proceed(untilDone);
    m_arriving = std::move(update);
    m_textures.start(*m_arriving);
    m_project = m_arriving->project;
    if (m_arriving->pyramid) {
        m_pyramid = m_arriving->pyramid;
    }
}

void SceneRenderer::proceed(double patience)
{
    if (m_textures.proceed(patience)) {
        m_arriving.reset();
    }
}

void SceneRenderer::draw(const Camera& camera, ivec2 size, Quality quality)
{
    proceed(untilDone);
    m_target.resize(size);
    m_drawnSize = quality == Quality::Draft ? draftSize(size) : size;
    m_groundView.refresh();

    const double aspect = static_cast<double>(size.x) / size.y;
    const LodView view = lodView(camera, aspect, patchQuadsFor(quality));
    FrameUniforms frame = frameUniforms(m_project, m_ground, camera, aspect, view);
    frame.textureSharpness = m_gpu.device().isSoftware() ? 0.5F : 1.0F;
    m_gpu.barrier();
    m_gpu.upload(m_uniforms, std::span(&frame, 1));
    const std::uint32_t patchCount = uploadPatches(view);
    m_gpu.barrier();
    record(patchCount, view.patchQuads);
    m_gpu.submit();
}

LodView SceneRenderer::lodView(const Camera& camera, double aspect, int patchQuads) const
{
    const HeightField& field = m_project.terrain->field;
    const dvec3 eye = camera.eye();
    const bool hasPrints = m_ground.pages().size() > 0;
    const double betweenSamples = std::min(field.frame.cell().x, field.frame.cell().y) / 2;
    return {.eye = eye,
            .viewProjection = camera.viewProjection(aspect),
            .clearance = std::min(std::abs(eye.y - field.heightAt(planar(eye))), camera.distance),
            .finestSpacing = hasPrints ? std::min(m_ground.material().cell, betweenSamples) : betweenSamples,
            .relief = m_ground.peak(),
            .patchQuads = patchQuads};
}

std::uint32_t SceneRenderer::uploadPatches(const LodView& view)
{
    const GridFrame& grid = m_project.terrain->field.frame;
    const dvec2 eyeSample(grid.nearestSample(planar(view.eye)));
    std::vector<glm::vec4> instances;
    for (const TerrainPatch& patch : selectPatches(grid, *m_pyramid, view)) {
        instances.emplace_back(patch.corner - eyeSample, patch.spacing, patch.range);
    }
    instances.resize(std::min(instances.size(), mostPatches));
    const std::vector<std::uint16_t> indices = patchIndices(view.patchQuads);
    m_gpu.upload(m_patches, std::span(instances));
    m_gpu.upload(m_indices, std::span(indices));
    return static_cast<std::uint32_t>(instances.size());
}

void SceneRenderer::record(std::uint32_t patchCount, int patchQuads)
{
    constexpr auto graphics = vk::PipelineBindPoint::eGraphics;
    const vk::CommandBuffer commands = m_gpu.commands();
    m_target.begin(commands, m_drawnSize);
    m_bindings.bind(commands, graphics);

    commands.bindPipeline(graphics,
                          m_project.terrain->field.solid.empty() ? *m_terrain : *m_terrainWithHoles);
    commands.bindVertexBuffers(0, m_patches.handle(), {0});
    commands.bindIndexBuffer(m_indices.handle(), 0, vk::IndexType::eUint16);
    commands.drawIndexed(6 * patchQuads * patchQuads, patchCount, 0, 0, 0);

    commands.bindPipeline(graphics, *m_sky);
    commands.draw(3, 1, 0, 0);
    if (m_project.environment.waterLevel) {
        commands.bindPipeline(graphics, *m_water);
        commands.draw(6, 1, 0, 0);
    }
    commands.endRenderPass();
}

} // namespace imprint

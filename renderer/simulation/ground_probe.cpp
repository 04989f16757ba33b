#include "renderer/simulation/ground_probe.h"

#include "renderer/gpu/pipelines.h"

namespace imprint {
namespace {

/// Mirrors Line in ground_probe.comp.
struct Constants {
    FieldState field;
    ivec2 firstCell;
    vec2 inFirstCell;
    vec2 cellsPerSample;
    std::int32_t stepsPerSample;
};

} // namespace

GroundProbe::GroundProbe(Gpu& gpu, GroundField& field)
    : m_gpu(gpu),
      m_field(field),
      m_result(gpu.device(), samples * sizeof(CellReading), vk::BufferUsageFlagBits::eStorageBuffer,
               Memory::Readback),
      m_bindings(gpu.device(),
                 {descriptor::image, descriptor::uniforms, descriptor::texture, descriptor::buffer}),
      m_pipeline(createComputePipeline(gpu.device(), m_bindings, "simulation/ground_probe.comp"))
{
    field.bindForReading(m_bindings);
    m_bindings.set(3, m_result);
}

std::vector<CellReading> GroundProbe::read(dvec2 from, dvec2 stride, int steps)
{
    const double cell = m_field.material().cell;
    const dvec2 firstCell = glm::floor(from / cell);
    m_field.publish();
    m_bindings.dispatch(m_gpu.commands(), *m_pipeline,
                        Constants{m_field.state(), ivec2(glm::i64vec2(firstCell)), from / cell - firstCell,
                                  stride / cell, steps},
                        {samples / 8, 1, 1});
    m_gpu.finish();
    const auto* readings = reinterpret_cast<const CellReading*>(m_result.mapped());
    return {readings, readings + samples};
}

} // namespace imprint

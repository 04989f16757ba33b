#include "renderer/simulation/field_readback.h"

#include "renderer/gpu/pipelines.h"

namespace imprint {

FieldReadback::FieldReadback(Gpu& gpu, GroundField& field, std::string_view shader, std::size_t resultBytes)
    : m_gpu(gpu),
      m_field(field),
      m_result(gpu.device(), resultBytes, vk::BufferUsageFlagBits::eStorageBuffer, Memory::Readback),
      m_bindings(gpu.device(),
                 {descriptor::image, descriptor::uniforms, descriptor::texture, descriptor::buffer}),
      m_pipeline(createComputePipeline(gpu.device(), m_bindings, shader))
{
    field.bindForReading(m_bindings);
    m_bindings.set(3, m_result);
}

} // namespace imprint

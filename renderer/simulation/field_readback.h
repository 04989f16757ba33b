#pragma once

#include "renderer/simulation/ground_field.h"

namespace imprint {

/// A compute shader that includes field_reader.glsl and writes its answer to binding 3, for the CPU.
class FieldReadback {
public:
    FieldReadback(Gpu& gpu, GroundField& field, std::string_view shader, std::size_t resultBytes);

    /// Waits for the device. The result lasts until the next call.
    template <class Result, class Constants>
    const Result* run(const Constants& constants, glm::uvec3 groups)
    {
        m_field.publish();
        m_bindings.dispatch(m_gpu.commands(), *m_pipeline, constants, groups);
        m_gpu.finish();
        return reinterpret_cast<const Result*>(m_result.mapped());
    }

private:
    Gpu& m_gpu;
    GroundField& m_field;
    Buffer m_result;
    Bindings m_bindings;
    vk::UniquePipeline m_pipeline;
};

} // namespace imprint

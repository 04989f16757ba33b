#pragma once

#include "renderer/simulation/contact_passes.h"

#include <set>

namespace imprint {

/// The passes that run over whole pages of the field.
class PagePasses {
public:
    explicit PagePasses(Gpu& gpu);

    /// Its first two are the field's to fill.
    Bindings& bindings() { return m_bindings; }

    /// Picks the pages, by slot, that the next passes run on. Nothing slides to or from any other.
    void choose(const PageTable& pages, const std::set<int>& chosen);

    void slump(const FieldState& field);
    void rebase(const FieldState& field);

    /// The positions of the pages where ground has moved in the last restCheckSteps, or close to which it
    /// has. Some may not exist yet. Waits for the device.
    std::vector<ivec2> restless(const FieldState& field);

private:
    /// Mirrors page_pass.glsl.
    struct alignas(16) Job {
        glm::ivec4 members;
        ivec2 position;
    };

    void run(vk::Pipeline pipeline, const FieldState& field, int cellsPerInvocation, ivec2 shift = ivec2(0));

    Gpu& m_gpu;
    std::vector<Job> m_chosen;
    Buffer m_jobs;
    Buffer m_restless;
    Bindings m_bindings;
    vk::UniquePipeline m_slump;
    vk::UniquePipeline m_rebase;
    vk::UniquePipeline m_findRestless;
};

} // namespace imprint

#include "renderer/simulation/page_passes.h"

#include "renderer/gpu/pipelines.h"

namespace imprint {
namespace {

/// Mirrors page_pass.glsl.
struct Constants {
    FieldState field;
    ivec2 shift;
};

constexpr int groupSide = 8;

} // namespace

PagePasses::PagePasses(Gpu& gpu)
    : m_gpu(gpu),
      m_jobs(gpu.device(), mostPages * sizeof(Job), vk::BufferUsageFlagBits::eStorageBuffer),
      m_restless(gpu.device(), mostPages * sizeof(std::uint32_t), vk::BufferUsageFlagBits::eStorageBuffer,
                 Memory::Readback),
      m_bindings(gpu.device(),
                 {descriptor::image, descriptor::uniforms, descriptor::buffer, descriptor::buffer}),
      m_slump(createComputePipeline(gpu.device(), m_bindings, "simulation/ground_slump.comp")),
      m_rebase(createComputePipeline(gpu.device(), m_bindings, "simulation/ground_rebase.comp")),
      m_findRestless(createComputePipeline(gpu.device(), m_bindings, "simulation/ground_restless.comp"))
{
    m_bindings.set(2, m_jobs);
    m_bindings.set(3, m_restless);
}

void PagePasses::choose(const PageTable& pages, const std::set<int>& chosen)
{
    m_chosen.clear();
    for (const int slot : chosen) {
        const ivec2 position = pages.pages()[slot].position;
        const auto beside = [&](int x, int y) {
            const int other = pages.slotOf(position + ivec2(x, y));
            return chosen.contains(other) ? other : -1;
        };
        m_chosen.push_back({{slot, beside(1, 0), beside(0, 1), beside(1, 1)}, position});
    }
    m_gpu.upload(m_jobs, std::span(m_chosen));
    m_gpu.barrier();
}

void PagePasses::slump(const FieldState& field)
{
    // Two opposite shifts reach every pair of neighbours but half the diagonals; the next step has those.
    const int odd = field.step % 2;
    run(*m_slump, field, 2, {0, odd});
    run(*m_slump, field, 2, {1, 1 - odd});
}

void PagePasses::rebase(const FieldState& field)
{
    run(*m_rebase, field, 1);
}

std::vector<ivec2> PagePasses::restless(const FieldState& field)
{
    const std::span masks(reinterpret_cast<std::uint32_t*>(m_restless.mapped()), m_chosen.size());
    std::ranges::fill(masks, 0);
    run(*m_findRestless, field, 1);
    m_gpu.finish();
    std::vector<ivec2> positions;
    for (std::size_t job = 0; job < masks.size(); ++job) {
        for (int bit = 0; bit < 9; ++bit) {
            if ((masks[job] >> bit & 1U) != 0) {
                positions.push_back(m_chosen[job].position + ivec2(bit % 3, bit / 3) - 1);
            }
        }
    }
    return positions;
}

void PagePasses::run(vk::Pipeline pipeline, const FieldState& field, int cellsPerInvocation, ivec2 shift)
{
    const int groups = pageSide / (groupSide * cellsPerInvocation);
    m_bindings.dispatch(m_gpu.commands(), pipeline, Constants{field, shift},
                        {groups, groups, m_chosen.size()});
    m_gpu.barrier();
}

} // namespace imprint

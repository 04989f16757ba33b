#include "renderer/simulation/contact_passes.h"

#include "renderer/gpu/pipelines.h"

namespace imprint {

/// Mirrors contact_pass.glsl.

struct ContactPasses::Block {
    ivec2 cell;
    ivec2 texel;
    std::uint32_t contacts;
    std::uint32_t isNew;
};

namespace {

struct Constants {
    FieldState field;
    std::int32_t firstBlock;
};

constexpr int blocksPerSide = pageSide / blockSide;
constexpr int blocksPerPage = blocksPerSide * blocksPerSide;

} // namespace

ContactPasses::ContactPasses(Gpu& gpu)
    : m_gpu(gpu),
      m_tools(gpu),
      m_contacts(gpu.device(), contactsPerPass * sizeof(KernelContact),
                 vk::BufferUsageFlagBits::eStorageBuffer),
      m_blocks(gpu.device(), sizeof(Block) * mostPages * blocksPerPage,
               vk::BufferUsageFlagBits::eStorageBuffer),
      m_bindings(gpu.device(), {descriptor::image, descriptor::uniforms, descriptor::buffer,
                                descriptor::buffer, descriptor::buffer}),
      m_press(createComputePipeline(gpu.device(), m_bindings, "simulation/ground_press.comp")),
      m_berm(createComputePipeline(gpu.device(), m_bindings, "simulation/ground_berm.comp"))
{
    m_bindings.set(2, m_contacts);
    m_bindings.set(3, m_blocks);
    m_bindings.set(4, m_tools.profiles());
}

void ContactPasses::run(std::span<const Press> presses, const PageTable& pages, std::span<const int> newSlots,
                        const FieldState& field, double cell, double peak)
{
    std::vector<ToolShapePtr> tools;
    std::ranges::transform(presses, std::back_inserter(tools),
                           [](const Press& press) { return press.contact.tool; });
    m_tools.require(tools);
    std::vector<KernelContact> contacts;
    std::ranges::transform(presses, std::back_inserter(contacts), [&](const Press& press) {
        KernelContact contact = kernelContact(press, cell, peak);
        contact.firstTexel = m_tools.offsetOf(press.contact.tool);
        contact.treadTool = press.contact.restores ? 0 : m_tools.treadOf(press.contact.tool);
        return contact;
    });
    const std::vector<Block> blocks = blocksOf(presses, pages, newSlots, cell);
    m_gpu.upload(m_contacts, std::span(contacts));
    m_gpu.upload(m_blocks, std::span(blocks));
    m_gpu.barrier();
    for (const vk::Pipeline pipeline : {*m_press, *m_berm}) {
        m_bindings.dispatchRow(m_gpu.commands(), pipeline, blocks.size(),
                               [&](std::int32_t first) { return Constants{field, first}; });
        m_gpu.barrier();
    }
}

std::vector<ContactPasses::Block> ContactPasses::blocksOf(std::span<const Press> presses,
                                                          const PageTable& pages,
                                                          std::span<const int> newSlots, double cell)
{
    std::map<int, Block> byNumber;
    const auto blockAt = [&](int slot, ivec2 inPage) -> Block& {
        Block& block = byNumber[slot * blocksPerPage + inPage.y * blocksPerSide + inPage.x];
        block.cell =
            ivec2(glm::i64vec2(pages.pages()[slot].position) * std::int64_t{pageSide}) + inPage * blockSide;
        block.texel = ivec2(slot % atlasPages, slot / atlasPages) * pageSide + inPage * blockSide;
        return block;
    };
    for (const int slot : newSlots) {
        for (int i = 0; i < blocksPerPage; ++i) {
            blockAt(slot, {i % blocksPerSide, i / blocksPerSide}).isNew = 1;
        }
    }
    for (std::size_t index = 0; index < presses.size(); ++index) {
        const CellRange range(presses[index], cell, 0);
        for (std::int64_t y = range.first.y & -blockSide; y <= range.last.y; y += blockSide) {
            for (std::int64_t x = range.first.x & -blockSide; x <= range.last.x; x += blockSide) {
                const ivec2 inPage(x & (pageSide - 1), y & (pageSide - 1));
                blockAt(pages.slotOf(pageOfCell({x, y})), inPage / blockSide).contacts |= 1U << index;
            }
        }
    }
    std::vector<Block> blocks;
    std::ranges::transform(byNumber, std::back_inserter(blocks),
                           [](const auto& entry) { return entry.second; });
    return blocks;
}

} // namespace imprint

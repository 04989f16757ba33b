#include "renderer/simulation/contact_passes.h"

#include "renderer/gpu/pipelines.h"

namespace imprint {

// These three mirror contact_pass.glsl, which explains their members.

struct ContactPasses::Block {
    ivec2 cell;
    ivec2 texel;
    std::uint32_t contacts;
    std::uint32_t isNew;
};

struct ContactPasses::GpuContact {
    ivec2 cell;
    vec2 inCell;
    vec2 across;
    vec2 along;
    vec2 halfPatch;
    vec2 perMetre;
    ivec2 texels;
    std::int32_t firstTexel;
    std::int32_t treadTool;
    std::int32_t mode;
    std::int32_t material;
    float heading;
    float rolled;
    float sinkage;
    float thickness;
    float upright;
    float pitch;
    float push;
    float bermWidth;
    float volumeScale;
    float weightScale;
    std::uint32_t pressedVolume;
    std::uint32_t bermWeights;
};

namespace {

struct Constants {
    FieldState field;
    std::int32_t firstBlock;
};

constexpr int blocksPerSide = pageSide / blockSide;
constexpr int blocksPerPage = blocksPerSide * blocksPerSide;
constexpr std::size_t mostGroups = 65535; // that every device dispatches at once

double bermWidth(const Press& press, double cell)
{
    const dvec2 size = press.contact.tool->size;
    const double narrowSide = press.contact.tool->kind == BrushKind::Roll ? size.x : std::min(size.x, size.y);
    return std::max(std::min(std::max(0.5 * narrowSide, press.sinkage), 1.0), 3 * cell);
}

} // namespace

CellRange::CellRange(const Press& press, double cell, double margin)
{
    // A tool on a slope covers less, seen from above, but may lie askew.
    const Contact& contact = press.contact;
    const dvec2 half = contact.patch() / 2.0;
    const double askew = std::min(glm::dot(press.gradient, press.gradient), 1.0) * half.x;
    const dvec2 reach = glm::abs(rightOf(contact.heading)) * half.x + glm::abs(contact.heading) * half.y +
                        askew + bermWidth(press, cell) + cell + margin;
    first = glm::floor((contact.position - reach) / cell);
    last = glm::floor((contact.position + reach) / cell);
}

ContactPasses::ContactPasses(Gpu& gpu)
    : m_gpu(gpu),
      m_tools(gpu),
      m_contacts(gpu.device(), contactsPerPass * sizeof(GpuContact), vk::BufferUsageFlagBits::eStorageBuffer),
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
    std::vector<GpuContact> contacts;
    std::ranges::transform(presses, std::back_inserter(contacts),
                           [&](const Press& press) { return toGpu(press, cell, peak); });
    const std::vector<Block> blocks = blocksOf(presses, pages, newSlots, cell);
    m_gpu.upload(m_contacts, std::span(contacts));
    m_gpu.upload(m_blocks, std::span(blocks));
    m_gpu.barrier();
    for (const vk::Pipeline pipeline : {*m_press, *m_berm}) {
        for (std::size_t first = 0; first <= blocks.size(); first += mostGroups) {
            m_bindings.dispatch(m_gpu.commands(), pipeline,
                                Constants{field, static_cast<std::int32_t>(first)},
                                {std::min(blocks.size() - first, mostGroups), 1, 1});
        }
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

ContactPasses::GpuContact ContactPasses::toGpu(const Press& press, double cell, double peak)
{
    const Contact& contact = press.contact;
    const ToolShape& tool = *contact.tool;
    const bool rolls = tool.kind == BrushKind::Roll;
    const dvec2 home = glm::floor(contact.position / cell);

    const dvec3 normal = glm::normalize(dvec3(-press.gradient.x, 1, -press.gradient.y));
    const dvec3 ahead = glm::normalize(
        dvec3(contact.heading.x, glm::dot(press.gradient, contact.heading), contact.heading.y));
    const auto measuring = [&](const dvec3& axis) { return planar(axis) + press.gradient * axis.y; };

    const CellRange range(press, cell, 0);
    const dvec2 cells(range.last - range.first + std::int64_t{1});
    const double unitsPerCell = 2e9 / (cells.x * cells.y); // so that no sum passes 32 bits
    return {.cell = ivec2(glm::i64vec2(home)),
            .inCell = contact.position - home * cell,
            .across = measuring(glm::cross(ahead, normal)),
            .along = measuring(ahead),
            .halfPatch = contact.patch() / 2.0,
            .perMetre = dvec2(contact.mirrored ? -1 : 1, 1) / tool.size,
            .texels = tool.profile.size(),
            .firstTexel = m_tools.offsetOf(contact.tool),
            .treadTool = contact.restores ? 0 : m_tools.treadOf(contact.tool),
            .mode = contact.restores ? 2 : static_cast<int>(rolls),
            .material = static_cast<std::int32_t>(press.material),
            .heading = static_cast<float>(bearingOf(contact.heading) / 360),
            .rolled = rolls ? static_cast<float>(std::fmod(contact.rolled, tool.size.y)) : 0,
            .sinkage = static_cast<float>(press.sinkage),
            .thickness = static_cast<float>(press.thickness),
            .upright = static_cast<float>(1 / normal.y),
            .pitch = static_cast<float>(contact.pitch *
                                        std::min(press.sinkage / 0.1, 1.0)), // firm ground lets it dig less
            .push = static_cast<float>(contact.push),
            .bermWidth = static_cast<float>(bermWidth(press, cell)),
            .volumeScale = static_cast<float>(unitsPerCell / peak),
            .weightScale = static_cast<float>(unitsPerCell)};
}

} // namespace imprint

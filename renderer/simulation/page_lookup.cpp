#include "renderer/simulation/page_lookup.h"

namespace imprint {
namespace {

constexpr ivec2 lookupSize(lookupWidth, lookupEntries / lookupWidth);

static_assert(lookupEntries >= 2 * mostPages);
static_assert(lookupEntries == 1 << 15, "PAGE_HASH gives 15 bits");

} // namespace

PageLookup::PageLookup(Gpu& gpu)
    : m_gpu(gpu),
      m_image(gpu.createImage({lookupSize, vk::Format::eR32G32B32A32Sint})),
      m_sampler(createSampler(gpu.device(), Filter::Nearest))
{
    upload(PageTable(0), {});
}

void PageLookup::upload(const PageTable& table, const std::function<std::int64_t(int)>& stampOf)
{
    Raster<glm::ivec4> entries(lookupSize, glm::ivec4(-1));
    for (int slot = 0; slot < std::ssize(table.pages()); ++slot) {
        const PageTable::Page& page = table.pages()[slot];
        if (!page.used) {
            continue;
        }
        const glm::uvec2 bits(page.position);
        std::uint32_t index = PAGE_HASH(bits.x, bits.y);
        while (entries.values()[index].z >= 0) {
            index = (index + 1) % lookupEntries;
        }
        entries.values()[index] = {page.position, slot, static_cast<int>(stampOf(slot))};
    }
    m_gpu.upload(m_image, {ImagePiece(entries)});
}

} // namespace imprint

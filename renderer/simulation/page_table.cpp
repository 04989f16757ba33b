#include "renderer/simulation/page_table.h"

#include "model/core/error.h"

#include <bit>
#include <numeric>

namespace imprint {
namespace {

std::uint64_t keyOf(ivec2 position)
{
    return std::uint64_t{static_cast<std::uint32_t>(position.x)} << 32 |
           static_cast<std::uint32_t>(position.y);
}

} // namespace

PageTable::Touch PageTable::touch(ivec2 position, std::int64_t step, const Fading& fading)
{
    if (const auto found = m_slots.find(keyOf(position)); found != m_slots.end()) {
        m_pages[found->second].touched = step;
        return {found->second, false};
    }
    if (m_free.empty() && std::ssize(m_pages) < m_capacity) {
        m_free.push_back(static_cast<int>(m_pages.size()));
        m_pages.emplace_back();
    } else if (m_free.empty()) {
        dropMostFaded(step, fading);
    }
    const int slot = m_free.back();
    m_free.pop_back();
    m_pages[slot] = {position, step, true};
    m_slots.emplace(keyOf(position), slot);
    return {slot, true};
}

int PageTable::slotOf(ivec2 position) const
{
    const auto found = m_slots.find(keyOf(position));
    return found == m_slots.end() ? -1 : found->second;
}

void PageTable::dropMostFaded(std::int64_t step, const Fading& fading)
{
    // Several at once, so that the search is rare.
    std::vector<int> slots(m_pages.size());
    std::iota(slots.begin(), slots.end(), 0);
    std::vector<double> faded;
    std::ranges::transform(m_pages, std::back_inserter(faded), fading);
    std::ranges::stable_sort(slots, {},
                             [&](int slot) { return std::pair(-faded[slot], m_pages[slot].touched); });
    for (const int slot : std::span(slots).first(slots.size() / 64 + 1)) {
        if (m_pages[slot].touched < step) {
            m_slots.erase(keyOf(m_pages[slot].position));
            m_pages[slot].used = false;
            m_free.push_back(slot);
            ++m_dropped;
        }
    }
    if (m_free.empty()) {
        throw Error("the contacts of one step cover more than {} pages of {} x {} cells; raise ground.cell",
                    m_capacity, pageSide, pageSide);
    }
}

void PageTable::clear()
{
    m_pages.clear();
    m_free.clear();
    m_slots.clear();
}

} // namespace imprint

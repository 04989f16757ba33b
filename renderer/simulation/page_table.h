#pragma once

#include "model/core/math.h"

#include <functional>
#include <span>
#include <unordered_map>
#include <vector>

namespace imprint {

// After GLM, and inside our namespace: the shaders share this file.
#include "shaders/common/page_layout.h"

constexpr int mostPages = atlasPages * atlasPages;

/// A point of the ground as a page and a place in it, which floats can hold precisely at any distance.
struct PagePosition {
    ivec2 page;
    dvec2 cells; // from the page's corner

    PagePosition(dvec2 world, double cellSize)
        : page(glm::floor(world / (cellSize * pageSide))),
          cells(world / cellSize - dvec2(page) * (1.0 * pageSide))
    {
    }
};

inline ivec2 pageOfCell(glm::i64vec2 cell)
{
    return (cell - (cell & std::int64_t{pageSide - 1})) / std::int64_t{pageSide};
}

/// Which square of ground each slot of the atlas holds. Pages exist only where something has touched.
class PageTable {
public:
    struct Page {
        ivec2 position{0};
        std::int64_t touched = 0; // the last step with a contact near it
        bool used = false;
        unsigned materials = 0; // a bit for each that was pressed on it
    };

    struct Touch {
        int slot;
        bool isNew;
    };

    /// Greater for a page that has faded more.
    using Fading = std::function<double(const Page&)>;

    explicit PageTable(int capacity) : m_capacity(capacity) {}

    /// Finds or makes the page. When the table is full the most faded pages go, and of equals the longest
    /// untouched. Throws if all of them were touched in this very step.
    Touch touch(ivec2 position, std::int64_t step, const Fading& fading);

    /// -1 if there is no such page.
    int slotOf(ivec2 position) const;

    /// By slot.
    std::span<Page> pages() { return m_pages; }
    std::span<const Page> pages() const { return m_pages; }

    std::size_t size() const { return m_slots.size(); }
    int capacity() const { return m_capacity; }
    std::size_t droppedCount() const { return m_dropped; }
    void clear();

private:
    void dropMostFaded(std::int64_t step, const Fading& fading);

    int m_capacity;
    std::vector<Page> m_pages;
    std::vector<int> m_free;
    std::unordered_map<std::uint64_t, int> m_slots;
    std::size_t m_dropped = 0;
};

} // namespace imprint

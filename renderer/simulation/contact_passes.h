#pragma once

#include "model/project/kernel_input.h"
#include "renderer/gpu/bindings.h"
#include "renderer/simulation/page_table.h"
#include "renderer/simulation/tool_store.h"

namespace imprint {

/// What a shader needs to read the field as it is now. Mirrors FieldState in field.glsl.
struct FieldState {
    std::int32_t step;
    std::int32_t epoch;
    float snowfall;
    float cellSize;
};

/// Presses tools into the field and heaps up their berms, over only the blocks of cells that they are near.
class ContactPasses {
public:
    explicit ContactPasses(Gpu& gpu);

    /// Its first two are the field's to fill.
    Bindings& bindings() { return m_bindings; }
    ToolStore& tools() { return m_tools; }
    const ToolStore& tools() const { return m_tools; }

    /// For up to contactsPerPass presses, whose pages exist. `newSlots` are wiped first. No cell is farther
    /// than `peak` m from the undisturbed surface.
    void run(std::span<const Press> presses, const PageTable& pages, std::span<const int> newSlots,
             const FieldState& field, double cell, double peak);

private:
    struct Block;

    static std::vector<Block> blocksOf(std::span<const Press> presses, const PageTable& pages,
                                       std::span<const int> newSlots, double cell);

    Gpu& m_gpu;
    ToolStore m_tools;
    Buffer m_contacts;
    Buffer m_blocks;
    Bindings m_bindings;
    vk::UniquePipeline m_press;
    vk::UniquePipeline m_berm;
};

} // namespace imprint

#pragma once

#include "renderer/simulation/page_lookup.h"
#include "renderer/simulation/page_passes.h"

namespace imprint {

/// The state of the ground, on an endless grid of which only touched pages exist. A cell stores its height as
/// of when it last moved, and readers apply the recovery since, so quiet ground costs nothing.
class GroundField {
public:
    /// The part of the state that lives on the CPU.
    struct Ledger {
        PageTable pages;
        std::int64_t step = 0;
        std::int64_t epoch = 0;
        std::array<double, materialCount> peaks{}; // by material: no cell is farther from level, in m
        std::set<int> slumping;                    // slots
    };

    struct Snapshot {
        Ledger ledger;
        Buffer cells;
        std::size_t bytes = 0;
    };

    /// `materials` are by Material, and share a cell size and weather.
    GroundField(Gpu& gpu, std::vector<GroundMaterial> materials, int pageBudget = mostPages);
    ~GroundField();

    /// The project's own.
    const GroundMaterial& material() const { return m_materials.front(); }

    /// Acts from now on, and scales the prints to the new softness. Another cell size clears the field.
    void setMaterials(std::vector<GroundMaterial> materials);

    /// One step: the ground recovers, takes the presses, and slumps.
    void advance(std::span<const Press> presses);

    /// Level ground at step 0.
    void reset();

    /// Frees the layers of tools().treads(). No cell or snapshot may refer to them.
    void forgetTreads() { m_contactPasses.tools().forgetTreads(); }

    /// A snapshot must outlive the work recorded for it, and suits only the materials it was taken with.
    Snapshot snapshot();
    void restore(const Snapshot& snapshot);

    /// Whether time alone changes the field.
    bool isChanging() const { return isSlumping() || fadeRate() > 0; }
    bool isSlumping() const { return !m_ledger.slumping.empty(); }

    /// About what share of the fastest-fading visible print goes in a second.
    double fadeRate() const;
    double peak() const { return std::ranges::max(m_ledger.peaks); }

    const PageTable& pages() const { return m_ledger.pages; }
    std::set<int> usedSlots() const;
    std::int64_t step() const { return m_ledger.step; }
    FieldState state() const;
    const Image& cells() const { return m_cells; }
    const ToolStore& tools() const { return m_contactPasses.tools(); }

    /// Fills the first three bindings for a shader that includes field_reader.glsl. Call publish() before it
    /// runs.
    void bindForReading(Bindings& bindings) const;
    void publish();

    bool hasChanges() const { return m_changes.has_value(); }

    /// The slots written since the last call; no value if no page has changed, come or gone.
    std::optional<std::set<int>> takeChanges();

private:
    void bindTo(Bindings& bindings) const;
    void uploadMaterials(const std::vector<GroundMaterial>& next);
    void fade();
    void pressTogether(std::span<const Press> presses);
    void touchPages(const Press& press, std::vector<int>& newSlots);
    void slump();
    PageTable::Page& touch(ivec2 position, bool slumps, std::vector<int>& newSlots);
    double fadingOf(const PageTable::Page& page) const;

    void clear();
    void markChanged(const std::set<int>& changed);

    Gpu& m_gpu;
    std::vector<GroundMaterial> m_materials;
    Ledger m_ledger;
    std::optional<std::set<int>> m_changes;
    bool m_published = true;

    Image m_cells;
    Buffer m_materialTable;
    PageLookup m_lookup;
    ContactPasses m_contactPasses;
    PagePasses m_pagePasses;
};

} // namespace imprint

#pragma once

#include "model/water/ripple_bed.h"
#include "model/water/ripple_source.h"
#include "model/water/water_material.h"
#include "renderer/gpu/bindings.h"
#include "renderer/gpu/gpu.h"

namespace imprint {

// After GLM, and inside our namespace: the shaders share this file.
#include "shaders/common/ripple_layout.h"

/// The ripple passes, which all patches share.
struct RipplePasses {
    explicit RipplePasses(const Device& device);

    static Bindings newBindings(const Device& device);

    Bindings layout;
    vk::UniquePipeline down, up, step, drift, sources, survey, probe, view;
};

/// One window of ripples. It lies still or follows the action, and sleeps when it is calm.
class RipplePatch {
public:
    /// The part of the state that lives on the CPU.
    struct Ledger {
        bool isAwake = false;
        dvec2 corner{0};
        std::int64_t stirredAt = 0; // the step of its last source
        double strongest = 0;       // m; of its sources since it woke
    };

    struct Snapshot {
        Ledger ledger;
        std::vector<Buffer> layers;
        std::size_t bytes = 0;
    };

    /// It draws itself into layers of `view`.
    RipplePatch(Gpu& gpu, const RipplePasses& passes, const RippleLayout& layout, double cell, bool follows,
                const Image& view);

    const Ledger& ledger() const { return m_ledger; }
    dvec2 extent() const { return dvec2(m_layout.size) * m_cell; }
    dvec2 centre() const { return m_ledger.corner + extent() / 2.0; }

    /// Wakes it calm at `corner`; or moves it there with its ripples, by whole cells, if it is awake.
    void placeAt(dvec2 corner, const WaterMap& map);
    /// Takes the bed from another map.
    void refreshBed(const WaterMap& map);
    void markStirred(std::int64_t step) { m_ledger.stirredAt = step; }
    void sleep() { m_ledger = {}; }

    /// Adds `sources`, and moves on by one step.
    void advance(std::span<const RippleSource> sources, const WaterMaterial& water, std::int64_t step);

    /// Adds its heights to `heights`, in m. These wait for the device.
    void probe(std::span<const RippleProbe> probes, std::span<float> heights);
    /// With its border of one cell.
    Raster<float> readHeights();

    void drawView(int layer);

    Snapshot snapshot();
    void restore(const Snapshot& snapshot, const WaterMap& map);

private:
    struct Constants;

    Constants constantsFor(int level) const;
    void run(const vk::UniquePipeline& pipeline, const Constants& constants);
    void addSources(std::span<const RippleSource> sources);
    void wave(double seconds, double halfLife);
    void drift(int axis, double seconds, double shiftCells, bool keepsDry = false);
    void survey(const WaterMaterial& water, std::int64_t step);
    ivec2 storedSize() const { return m_layout.size + 2; }

    Gpu& m_gpu;
    const RipplePasses& m_passes;
    RippleLayout m_layout;
    double m_cell;
    bool m_follows;
    Ledger m_ledger;
    std::optional<dvec2> m_bedCorner;
    glm::bvec2 m_flows{false};
    int m_substeps = 1;
    glm::ivec3 m_layers{0, 1, 2}; // heights now, heights a step ago, foam
    glm::ivec3 m_spareLayers{3, 4, 5};
    Image m_grids;
    Buffer m_sources;
    Buffer m_groups;
    Buffer m_answers;
    Buffer m_probes;
    Bindings m_bindings;
};

} // namespace imprint

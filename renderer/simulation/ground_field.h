#pragma once

#include "model/physics/ground_material.h"
#include "renderer/simulation/page_lookup.h"
#include "renderer/simulation/tool_store.h"

#include <set>

namespace imprint {

/// A contact, and how deep it goes.
struct Press {
    Contact contact;
    double sinkage = 0;
};

/// What a shader needs to read the field as it is now. Mirrors FieldState in field_reader.glsl.
struct FieldState {
    float recoveryRate;
    float snowfall;
    float noise;
    std::int32_t step;
};

/// The change in the ground's height, on an endless grid of which only touched pages exist. A page stores its
/// heights as of its last contact, and readers apply the recovery since then, so quiet ground costs nothing.
class GroundField {
public:
    GroundField(Gpu& gpu, const GroundMaterial& material, int pageBudget = mostPages);
    ~GroundField();

    const GroundMaterial& material() const { return m_material; }

    /// Acts from now on, and scales the prints to the new softness. Another cell size clears the field.
    void setMaterial(const GroundMaterial& material);

    /// Lets the ground recover until `step`.
    void advanceTo(std::int64_t step);

    void press(std::span<const Press> presses);
    void clear();

    /// Whether time alone changes the field.
    bool isRecovering() const;

    const PageTable& pages() const { return m_pages; }
    std::int64_t step() const { return m_step; }
    FieldState state() const;

    /// Fills the first two bindings for a shader that includes field_reader.glsl. Call publish() before it
    /// runs.
    void bindForReading(Bindings& bindings) const;
    void publish();

    /// The slots written since the last call; no value if no page has changed, come or gone.
    std::optional<std::set<int>> takeChanges();

private:
    struct Job;
    struct GpuContact;

    void pressTogether(std::span<const Press> presses);
    GpuContact toGpu(const Press& press) const;
    Job startJob(PageTable::Touch touch);
    void run(vk::Pipeline pipeline, std::size_t jobCount, double gain);
    void markChanged();

    Gpu& m_gpu;
    GroundMaterial m_material;
    PageTable m_pages;
    std::int64_t m_step = 0;
    double m_peak = 0; // no cell is farther from the undisturbed surface, in m
    std::optional<std::set<int>> m_changes;
    bool m_published = true;

    Image m_heights;
    PageLookup m_lookup;
    ToolStore m_tools;
    Buffer m_contacts;
    Buffer m_jobs;
    Bindings m_bindings;
    vk::UniquePipeline m_pressPipeline;
    vk::UniquePipeline m_bermPipeline;
};

} // namespace imprint

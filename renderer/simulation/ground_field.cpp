#include "renderer/simulation/ground_field.h"

#include "model/physics/sinkage.h"
#include "model/scenario/fixed_clock.h"

#include <utility>

namespace imprint {
namespace {

constexpr std::size_t cellBytes = 16;
constexpr double viewMargin = 3;       // cells; the view of a page reads this far into its neighbours
constexpr double slowestPace = 0.4;    // of recoveryPace() in ground_maths.glsl
constexpr double vanishedBelow = 1e-6; // m
constexpr double visibleFrom = 2e-3;   // m

/// About how far a press's walls and berms will slide, in m; 0 if they will stand.
double slumpReach(const Press& press, const GroundMaterial& material)
{
    const double tallestWall =
        press.sinkage * (1.2 + (1 - material.compressibility) * (1 + 2 * press.contact.push));
    const double standing =
        material.cohesion * (1 - material.noise / 2); // as crumbled() in ground_maths.glsl
    return std::clamp((tallestWall - standing) / material.reposeSlope(), 0.0, 2.0);
}

} // namespace

GroundField::GroundField(Gpu& gpu, std::vector<GroundMaterial> materials, int pageBudget)
    : m_gpu(gpu),
      m_materials(std::move(materials)),
      m_ledger{PageTable(std::min(pageBudget, mostPages))},
      m_cells(
          gpu.createImage({ivec2(atlasPages * pageSide), vk::Format::eR32G32B32A32Uint,
                           vk::ImageUsageFlagBits::eStorage | vk::ImageUsageFlagBits::eSampled |
                               vk::ImageUsageFlagBits::eTransferSrc | vk::ImageUsageFlagBits::eTransferDst})),
      m_materialTable(gpu.device(), materialCount * sizeof(KernelMaterial),
                      vk::BufferUsageFlagBits::eUniformBuffer),
      m_lookup(gpu),
      m_contactPasses(gpu),
      m_pagePasses(gpu)
{
    bindTo(m_contactPasses.bindings());
    bindTo(m_pagePasses.bindings());
    uploadMaterials(m_materials);

    // A software device compiles a pass when it first runs; better now than at the first footstep.
    pressTogether({});
    m_pagePasses.slump(state());
    m_pagePasses.restless(state());
}

GroundField::~GroundField()
{
    m_gpu.finishQuietly();
}

/// The current materials, with the gains that lead to `next`.
void GroundField::uploadMaterials(const std::vector<GroundMaterial>& next)
{
    std::array<KernelMaterial, materialCount> table{};
    for (std::size_t index = 0; index < table.size(); ++index) {
        const GroundMaterial& material = m_materials.at(index);
        const double gain =
            next[index] == material ? 1 : referenceSinkage(next[index]) / referenceSinkage(material);
        m_ledger.peaks[index] *= gain;
        table[index] = kernelMaterial(material, gain);
    }
    m_gpu.barrier();
    m_gpu.upload(m_materialTable, std::span<KernelMaterial>(table));
    m_gpu.barrier();
}

void GroundField::setMaterials(std::vector<GroundMaterial> materials)
{
    if (materials == m_materials) {
        return;
    }
    if (materials.front().cell != material().cell) {
        clear();
    }
    if (const std::set<int> used = usedSlots(); !used.empty()) {
        uploadMaterials(materials);
        m_pagePasses.choose(pages(), used);
        m_pagePasses.rebase(state());
        markChanged(used);
        m_ledger.epoch = m_ledger.step;
    }
    m_materials = std::move(materials);
    uploadMaterials(m_materials);
}

void GroundField::advance(std::span<const Press> presses)
{
    ++m_ledger.step;
    fade();
    for (std::size_t first = 0; first < presses.size(); first += contactsPerPass) {
        pressTogether(presses.subspan(first, std::min<std::size_t>(contactsPerPass, presses.size() - first)));
    }
    if (isSlumping()) {
        slump();
    }
}

void GroundField::fade()
{
    const double seconds = FixedClock::timeOf(1);
    for (std::size_t index = 0; index < m_ledger.peaks.size(); ++index) {
        if (double& peak = m_ledger.peaks[index]; peak > 0) {
            const GroundMaterial& material = m_materials[index];
            const double pace = material.noise > 0 ? slowestPace : 1;
            peak = (peak - material.snowfall * seconds) *
                   std::exp2(-material.halvingsPerSecond() * pace * seconds);
        }
    }
    if (peak() < vanishedBelow) {
        clear();
    }
}

void GroundField::pressTogether(std::span<const Press> presses)
{
    std::vector<int> newSlots;
    for (const Press& press : presses) {
        touchPages(press, newSlots);
        double& peak = m_ledger.peaks[static_cast<std::size_t>(press.material)];
        peak = std::max(
            {peak, 4 * press.sinkage, 2 * vanishedBelow}); // berms from several passes can top the sinkage
    }
    m_contactPasses.run(presses, m_ledger.pages, newSlots, state(), material().cell, peak());
}

void GroundField::touchPages(const Press& press, std::vector<int>& newSlots)
{
    const double cell = material().cell;
    const double reach = slumpReach(press, m_materials[static_cast<std::size_t>(press.material)]);
    const CellRange range(press, cell, viewMargin * cell + reach / 2); // half of a slide is outward
    const ivec2 first = pageOfCell(range.first);
    const ivec2 last = pageOfCell(range.last);
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            touch({x, y}, reach > 0, newSlots).materials |= 1U << static_cast<unsigned>(press.material);
        }
    }
}

/// By the slowest of its materials. A page that ground has only slid onto has none, and counts as lasting.
double GroundField::fadingOf(const PageTable::Page& page) const
{
    double slowest = page.materials == 0 ? 0 : std::numeric_limits<double>::max();
    for (std::size_t index = 0; index < m_materials.size(); ++index) {
        if ((page.materials >> index & 1U) != 0) {
            slowest = std::min(slowest, m_materials[index].fadeRate());
        }
    }
    return slowest * FixedClock::timeOf(step() - page.touched);
}

PageTable::Page& GroundField::touch(ivec2 position, bool slumps, std::vector<int>& newSlots)
{
    const auto [slot, isNew] = m_ledger.pages.touch(
        position, step(), [this](const PageTable::Page& page) { return fadingOf(page); });
    if (isNew) {
        newSlots.push_back(slot);
    }
    if (slumps) {
        m_ledger.slumping.insert(slot);
    }
    markChanged({slot});
    return m_ledger.pages.pages()[slot];
}

void GroundField::slump()
{
    std::erase_if(m_ledger.slumping, [&](int slot) { return !pages().pages()[slot].used; });
    m_pagePasses.choose(pages(), m_ledger.slumping);
    m_pagePasses.slump(state());
    markChanged(m_ledger.slumping);
    if (step() % restCheckSteps != 0) {
        return;
    }
    // Pages that have come to rest leave, and a slide that nears a page's edge brings the next one in.
    m_ledger.slumping.clear();
    std::vector<int> newSlots;
    for (const ivec2 position : m_pagePasses.restless(state())) {
        touch(position, true, newSlots);
    }
    if (!newSlots.empty()) {
        m_contactPasses.run({}, pages(), newSlots, state(), material().cell, peak());
    }
}

std::set<int> GroundField::usedSlots() const
{
    std::set<int> used;
    for (int slot = 0; slot < std::ssize(pages().pages()); ++slot) {
        if (pages().pages()[slot].used) {
            used.insert(used.end(), slot);
        }
    }
    return used;
}

void GroundField::clear()
{
    m_ledger.peaks = {};
    if (pages().size() > 0) {
        m_ledger.pages.clear();
        m_ledger.slumping.clear();
        m_changes.reset();
        markChanged({});
    }
}

void GroundField::reset()
{
    clear();
    m_ledger = {PageTable(pages().capacity())};
}

GroundField::Snapshot GroundField::snapshot()
{
    // Slots fill the atlas from the top, a row at a time.
    const ivec2 size(atlasPages * pageSide, runCount(pages().pages().size() + 1, atlasPages) * pageSide);
    const ivec2 used = glm::min(size, m_cells.spec().size);
    Snapshot snapshot{m_ledger, Buffer(m_gpu.device(), area(used) * cellBytes, {}), area(used) * cellBytes};
    m_gpu.copy(m_cells, snapshot.cells, used);
    return snapshot;
}

void GroundField::restore(const Snapshot& snapshot)
{
    const int width = m_cells.spec().size.x;
    m_gpu.copy(snapshot.cells, m_cells, {width, snapshot.bytes / cellBytes / width});
    m_ledger = snapshot.ledger;
    m_changes.reset();
    markChanged(usedSlots());
}

void GroundField::markChanged(const std::set<int>& changed)
{
    m_published = false;
    if (!m_changes) {
        m_changes.emplace();
    }
    m_changes->insert(changed.begin(), changed.end());
}

double GroundField::fadeRate() const
{
    double fastest = 0;
    for (std::size_t index = 0; index < m_ledger.peaks.size(); ++index) {
        if (m_ledger.peaks[index] > visibleFrom) {
            fastest = std::max(fastest, m_materials[index].fadeRate());
        }
    }
    return fastest;
}

FieldState GroundField::state() const
{
    return {static_cast<std::int32_t>(step()), static_cast<std::int32_t>(m_ledger.epoch),
            static_cast<float>(material().snowfall), static_cast<float>(material().cell)};
}

void GroundField::bindTo(Bindings& bindings) const
{
    bindings.set(0, m_cells);
    bindings.set(1, m_materialTable);
}

void GroundField::bindForReading(Bindings& bindings) const
{
    bindTo(bindings);
    m_lookup.bindTo(bindings, 2);
}

void GroundField::publish()
{
    if (!std::exchange(m_published, true)) {
        m_lookup.upload(pages(), [](int) { return 0; });
    }
}

std::optional<std::set<int>> GroundField::takeChanges()
{
    return std::exchange(m_changes, std::nullopt);
}

} // namespace imprint

#include "renderer/simulation/ground_field.h"

#include "model/physics/sinkage.h"
#include "model/scenario/fixed_clock.h"
#include "renderer/gpu/pipelines.h"

#include <utility>

namespace imprint {

// These three mirror contact_pass.glsl, which explains their members.

struct GroundField::Job {
    ivec2 page;
    std::int32_t slot;
    std::uint32_t contacts;
    float age;
    std::uint32_t unused;
};

struct GroundField::GpuContact {
    ivec2 page;
    vec2 inPage;
    vec2 heading;
    vec2 halfPatch;
    vec2 texelsPerMetre;
    ivec2 texels;
    std::int32_t firstTexel;
    std::int32_t rolls;
    float rolled;
    float sinkage;
    float bermWidth;
    float volumeScale;
    float weightScale;
    std::array<std::uint32_t, 3> sumsAndPadding;
};

namespace {

struct PassConstants {
    float recoveryRate;
    float snowfall;
    float noise;
    float cellSize;
    float displacedShare;
    float gain;
};

constexpr int groupSide = 8;
constexpr double viewMargin = 3;       // cells; the view of a page reads this far into its neighbours
constexpr double slowestPace = 0.4;    // of recoveryPace() in ground_maths.glsl
constexpr double vanishedBelow = 1e-6; // m

double bermWidth(const Press& press, double cell)
{
    const dvec2 size = press.contact.tool->size;
    const double narrowSide = press.contact.tool->kind == BrushKind::Roll ? size.x : std::min(size.x, size.y);
    return std::max(std::min(std::max(0.5 * narrowSide, press.sinkage), 1.0), 3 * cell);
}

/// Half the sides of an upright rectangle that holds every cell a press can change, in m.
dvec2 reachOf(const Press& press, double cell)
{
    const Contact& contact = press.contact;
    const dvec2 half = contact.patch() / 2.0;
    return glm::abs(rightOf(contact.heading)) * half.x + glm::abs(contact.heading) * half.y +
           bermWidth(press, cell) + (1 + viewMargin) * cell;
}

} // namespace

GroundField::GroundField(Gpu& gpu, const GroundMaterial& material, int pageBudget)
    : m_gpu(gpu),
      m_material(material),
      m_pages(std::min(pageBudget, mostPages)),
      m_heights(gpu.createImage(
          {ivec2(atlasPages * pageSide), vk::Format::eR32Sfloat, vk::ImageUsageFlagBits::eStorage})),
      m_lookup(gpu),
      m_tools(gpu),
      m_contacts(gpu.device(), contactsPerPass * sizeof(GpuContact), vk::BufferUsageFlagBits::eStorageBuffer),
      m_jobs(gpu.device(), mostPages * sizeof(Job), vk::BufferUsageFlagBits::eStorageBuffer),
      m_bindings(gpu.device(),
                 {descriptor::image, descriptor::buffer, descriptor::buffer, descriptor::buffer}),
      m_pressPipeline(createComputePipeline(gpu.device(), m_bindings, "simulation/ground_press.comp")),
      m_bermPipeline(createComputePipeline(gpu.device(), m_bindings, "simulation/ground_berm.comp"))
{
    m_bindings.set(0, m_heights);
    m_bindings.set(1, m_contacts);
    m_bindings.set(2, m_jobs);
    m_bindings.set(3, m_tools.buffer());

    // A software device compiles a pass when it first runs; better now than at the first footstep.
    run(*m_pressPipeline, 0, 1);
    run(*m_bermPipeline, 0, 1);
}

GroundField::~GroundField()
{
    m_gpu.finishQuietly();
}

void GroundField::setMaterial(const GroundMaterial& material)
{
    if (material.cell != m_material.cell) {
        clear();
    }
    if (material != m_material && m_pages.size() > 0) {
        // The recovery so far is written into the pages, so the new rates do not reach into the past.
        std::vector<Job> jobs;
        for (int slot = 0; slot < std::ssize(m_pages.pages()); ++slot) {
            if (m_pages.pages()[slot].used) {
                jobs.push_back(startJob({slot, false}));
            }
        }
        const double gain = referenceSinkage(material) / referenceSinkage(m_material);
        m_gpu.upload(m_jobs, std::span(jobs));
        m_gpu.barrier();
        run(*m_pressPipeline, jobs.size(), gain);
        m_peak *= gain;
    }
    m_material = material;
}

void GroundField::advanceTo(std::int64_t step)
{
    const double seconds = FixedClock::timeOf(step - m_step) * (m_material.noise > 0 ? slowestPace : 1);
    const double kept = std::exp2(-m_material.halvingsPerSecond() * seconds);
    m_peak = (m_peak - m_material.snowfall * seconds) * kept;
    m_step = step;
    if (m_peak < vanishedBelow) {
        clear();
    }
}

void GroundField::press(std::span<const Press> presses)
{
    for (std::size_t first = 0; first < presses.size(); first += contactsPerPass) {
        pressTogether(presses.subspan(first, std::min<std::size_t>(contactsPerPass, presses.size() - first)));
    }
}

void GroundField::pressTogether(std::span<const Press> presses)
{
    std::vector<Contact> contacts;
    std::ranges::transform(presses, std::back_inserter(contacts), &Press::contact);
    m_tools.require(contacts);

    std::vector<GpuContact> gpuContacts;
    std::map<int, Job> jobsBySlot;
    for (const Press& press : presses) {
        const dvec2 reach = reachOf(press, m_material.cell);
        const ivec2 first = PagePosition(press.contact.position - reach, m_material.cell).page;
        const ivec2 last = PagePosition(press.contact.position + reach, m_material.cell).page;
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) {
                const PageTable::Touch touch = m_pages.touch({x, y}, m_step);
                if (!jobsBySlot.contains(touch.slot)) {
                    jobsBySlot[touch.slot] = startJob(touch);
                }
                jobsBySlot[touch.slot].contacts |= 1U << gpuContacts.size();
            }
        }
        m_peak = std::max(m_peak, 4 * press.sinkage); // berms from several passes can stand above the sinkage
        gpuContacts.push_back(toGpu(press));
    }

    std::vector<Job> jobs;
    std::ranges::transform(jobsBySlot, std::back_inserter(jobs),
                           [](const auto& entry) { return entry.second; });
    m_gpu.upload(m_contacts, std::span(gpuContacts));
    m_gpu.upload(m_jobs, std::span(jobs));
    m_gpu.barrier();
    run(*m_pressPipeline, jobs.size(), 1);
    if (m_material.compressibility < 1) {
        run(*m_bermPipeline, jobs.size(), 1);
    }
}

GroundField::GpuContact GroundField::toGpu(const Press& press) const
{
    const Contact& contact = press.contact;
    const ToolShape& tool = *contact.tool;
    const double cell = m_material.cell;
    const PagePosition at(contact.position, cell);
    const bool rolls = tool.kind == BrushKind::Roll;
    const dvec2 reachInCells = 2.0 * reachOf(press, cell) / cell;
    const double unitsPerCell = 2e9 / (reachInCells.x * reachInCells.y); // so that no sum passes 32 bits
    return {.page = at.page,
            .inPage = at.cells * cell,
            .heading = contact.heading,
            .halfPatch = contact.patch() / 2.0,
            .texelsPerMetre = dvec2(tool.profile.size()) / tool.size * dvec2(contact.mirrored ? -1 : 1, 1),
            .texels = tool.profile.size(),
            .firstTexel = m_tools.offsetOf(contact.tool),
            .rolls = rolls ? 1 : 0,
            .rolled = rolls ? static_cast<float>(std::fmod(contact.rolled, tool.size.y)) : 0,
            .sinkage = static_cast<float>(press.sinkage),
            .bermWidth = static_cast<float>(bermWidth(press, cell)),
            .volumeScale = static_cast<float>(unitsPerCell / m_peak),
            .weightScale = static_cast<float>(unitsPerCell)};
}

GroundField::Job GroundField::startJob(PageTable::Touch touch)
{
    PageTable::Page& page = m_pages.pages()[touch.slot];
    const double age = FixedClock::timeOf(m_step - std::exchange(page.stamp, m_step));
    markChanged();
    m_changes->insert(touch.slot);
    return {.page = page.position, .slot = touch.slot, .age = touch.isNew ? -1 : static_cast<float>(age)};
}

void GroundField::run(vk::Pipeline pipeline, std::size_t jobCount, double gain)
{
    const FieldState field = state();
    const PassConstants constants{field.recoveryRate,
                                  field.snowfall,
                                  field.noise,
                                  static_cast<float>(m_material.cell),
                                  static_cast<float>(1 - m_material.compressibility),
                                  static_cast<float>(gain)};
    m_bindings.dispatch(m_gpu.commands(), pipeline, constants,
                        {pageSide / groupSide, pageSide / groupSide, jobCount});
    m_gpu.barrier();
}

void GroundField::clear()
{
    m_peak = 0;
    if (m_pages.size() > 0) {
        m_pages.clear();
        m_changes.reset();
        markChanged();
    }
}

void GroundField::markChanged()
{
    m_published = false;
    if (!m_changes) {
        m_changes.emplace();
    }
}

bool GroundField::isRecovering() const
{
    constexpr double visibleFrom = 1e-3; // m
    return m_peak > visibleFrom && (m_material.halvingsPerSecond() > 0 || m_material.snowfall > 0);
}

FieldState GroundField::state() const
{
    return {static_cast<float>(std::numbers::ln2 * m_material.halvingsPerSecond()),
            static_cast<float>(m_material.snowfall), static_cast<float>(m_material.noise),
            static_cast<std::int32_t>(m_step)};
}

void GroundField::bindForReading(Bindings& bindings) const
{
    bindings.set(0, m_heights);
    m_lookup.bindTo(bindings, 1);
}

void GroundField::publish()
{
    if (!std::exchange(m_published, true)) {
        m_lookup.upload(m_pages, [&](int slot) { return m_pages.pages()[slot].stamp; });
    }
}

std::optional<std::set<int>> GroundField::takeChanges()
{
    return std::exchange(m_changes, std::nullopt);
}

} // namespace imprint

#include "renderer/simulation/ripple_patch.h"

#include "model/scenario/fixed_clock.h"
#include "renderer/gpu/pipelines.h"

#include <bit>

namespace imprint {

/// Mirrors ripple_pass.glsl.
struct RipplePatch::Constants {
    glm::ivec4 from;
    glm::ivec4 to;
    ivec2 size;
    ivec2 corner;
    ivec2 otherCorner{0};
    vec2 amounts{0};
};

namespace {

/// Mirrors ripple_sources.comp.
struct alignas(8) GpuSource {
    vec2 added;
    vec2 removed;
    float addedHeight;
    float removedHeight;
    float sharpness;
    float floor;
    float foam;
};

constexpr std::size_t sourcesPerPass = 64;
constexpr std::size_t probesPerPass = 4096;
constexpr int surveySteps = 6;
constexpr int sleepCheckSteps = 5 * surveySteps;
constexpr auto storage = vk::BufferUsageFlagBits::eStorageBuffer;

std::int32_t bitsOf(double value)
{
    return std::bit_cast<std::int32_t>(static_cast<float>(value));
}

} // namespace

RipplePasses::RipplePasses(const Device& device) : layout(newBindings(device))
{
    for (const auto& [pipeline, name] : {std::pair(&down, "down"),
                                         {&up, "up"},
                                         {&step, "step"},
                                         {&drift, "drift"},
                                         {&sources, "sources"},
                                         {&survey, "survey"},
                                         {&probe, "probe"},
                                         {&view, "view"}}) {
        *pipeline = createComputePipeline(device, layout, fmt::format("simulation/ripple_{}.comp", name));
    }
}

Bindings RipplePasses::newBindings(const Device& device)
{
    return {device,
            {descriptor::image, descriptor::buffer, descriptor::buffer, descriptor::buffer,
             descriptor::buffer, descriptor::image}};
}

RipplePatch::RipplePatch(Gpu& gpu, const RipplePasses& passes, const RippleLayout& layout, double cell,
                         bool follows, const Image& view)
    : m_gpu(gpu),
      m_passes(passes),
      m_layout(layout),
      m_cell(cell),
      m_follows(follows),
      m_grids(gpu.createImage({layout.imageSize(), vk::Format::eR32Sfloat,
                               vk::ImageUsageFlagBits::eStorage | vk::ImageUsageFlagBits::eTransferSrc |
                                   vk::ImageUsageFlagBits::eTransferDst,
                               1, rippleLayers})),
      m_sources(gpu.device(), sourcesPerPass * sizeof(GpuSource), storage),
      m_groups(gpu.device(), area(layout.size / rippleGroupSide + 1) * sizeof(glm::ivec4), storage),
      m_answers(gpu.device(), (probesPerPass + 1) * sizeof(float), storage, Memory::Readback),
      m_probes(gpu.device(), probesPerPass * sizeof(glm::vec4), storage),
      m_bindings(RipplePasses::newBindings(gpu.device()))
{
    m_bindings.set(0, m_grids);
    m_bindings.set(1, m_sources);
    m_bindings.set(2, m_groups);
    m_bindings.set(3, m_answers);
    m_bindings.set(4, m_probes);
    m_bindings.set(5, view);
    const Raster<float> zeros(layout.imageSize());
    std::vector<ImagePiece> pieces;
    pieces.reserve(weightLayer);
    for (std::uint32_t layer = 0; layer < weightLayer; ++layer) {
        pieces.emplace_back(zeros, ivec2(0), 0, layer);
    }
    gpu.upload(m_grids, pieces);
}

RipplePatch::Constants RipplePatch::constantsFor(int level) const
{
    return {{m_layers, level == 0 ? m_layers.x : coarseLayer},
            {m_spareLayers, 0},
            m_layout.sizeOf(level),
            m_layout.cornerOf(level)};
}

void RipplePatch::run(const vk::UniquePipeline& pipeline, const Constants& constants)
{
    m_bindings.dispatch(m_gpu.commands(), *pipeline, constants,
                        {(constants.size + rippleGroupSide - 1) / rippleGroupSide, 1});
    m_gpu.barrier();
}

void RipplePatch::refreshBed(const WaterMap& map)
{
    m_bedCorner.reset();
    if (!m_ledger.isAwake) {
        return;
    }
    const RippleBed bed(map, m_layout, m_ledger.corner, m_cell, m_follows);
    std::vector<ImagePiece> pieces;
    for (std::uint32_t layer = weightLayer; const Raster<float>* raster : bed.layers()) {
        pieces.emplace_back(*raster, ivec2(0), 0, layer++);
    }
    m_gpu.upload(m_grids, pieces);
    m_bedCorner = m_ledger.corner;
    m_flows = bed.flows;
    m_substeps = bed.substeps;
}

void RipplePatch::placeAt(dvec2 corner, const WaterMap& map)
{
    const dvec2 shift =
        m_ledger.isAwake ? glm::round((corner - m_ledger.corner) / m_cell) : dvec2(m_layout.size) + 4.0;
    m_ledger.corner = m_ledger.isAwake ? m_ledger.corner + shift * m_cell : corner;
    m_ledger.isAwake = true;
    if (m_bedCorner != m_ledger.corner) {
        refreshBed(map);
    }
    drift(0, 0, shift.x, true);
    drift(1, 0, shift.y);
}

void RipplePatch::drift(int axis, double seconds, double shiftCells, bool keepsDry)
{
    Constants constants = constantsFor(0);
    constants.to.w = axis;
    constants.otherCorner.x = keepsDry ? 1 : 0;
    constants.amounts = {seconds / m_cell, shiftCells};
    run(m_passes.drift, constants);
    std::swap(m_layers, m_spareLayers);
}

void RipplePatch::advance(std::span<const RippleSource> sources, const WaterMaterial& water,
                          std::int64_t step)
{
    for (std::size_t first = 0; first < sources.size(); first += sourcesPerPass) {
        addSources(sources.subspan(first, std::min(sourcesPerPass, sources.size() - first)));
    }
    for (const RippleSource& source : sources) {
        m_ledger.strongest = std::max(m_ledger.strongest, source.strength());
        m_ledger.stirredAt = source.rank == RippleSource::Rank::Rain ? m_ledger.stirredAt : step;
    }

    const double seconds = FixedClock::timeOf(1);
    for (int substep = 0; substep < m_substeps; ++substep) {
        wave(seconds / m_substeps, water.halfLife);
    }
    if (const int axis = static_cast<int>(step & 1);
        m_flows[axis]) { // by turns, which halves the cost and the blur
        drift(axis, 2 * seconds, 0);
    }
    if ((step + 1) % surveySteps == 0) {
        survey(water, step);
    }
}

void RipplePatch::addSources(std::span<const RippleSource> sources)
{
    constexpr double narrowest = 1.2; // cells; a finer bump keeps its volume instead
    std::vector<GpuSource> table;
    const ivec2 groupCount = (m_layout.size + rippleGroupSide - 1) / rippleGroupSide;
    Raster<std::uint64_t> reached(groupCount);
    for (const RippleSource& source : sources) {
        const double sigma = std::max(source.sigma / m_cell, narrowest);
        const double gain = std::pow(source.sigma / m_cell / sigma, 2);
        const double sigmas = source.rank == RippleSource::Rank::Placed ? 5.5 : 3.2;
        const dvec2 added = (source.added.at - m_ledger.corner) / m_cell;
        const dvec2 removed =
            source.removed.height == 0 ? added : (source.removed.at - m_ledger.corner) / m_cell;
        const auto groupAt = [&](dvec2 cells) {
            return ivec2(glm::clamp(cells / (1.0 * rippleGroupSide), dvec2(0), dvec2(groupCount - 1)));
        };
        const ivec2 first = groupAt(glm::min(added, removed) - sigmas * sigma);
        const ivec2 last = groupAt(glm::max(added, removed) + sigmas * sigma);
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) {
                reached(x, y) |= std::uint64_t{1} << table.size();
            }
        }
        const glm::vec4 shape(gain * source.added.height, gain * source.removed.height, 0.5 / (sigma * sigma),
                              std::exp(-sigmas * sigmas / 2));
        table.push_back(
            {added, removed, shape.x, shape.y, shape.z, shape.w, static_cast<float>(source.foam)});
    }
    std::vector<glm::uvec4> groups;
    for (int index = 0; const std::uint64_t bits : reached.values()) {
        if (const ivec2 at(index % groupCount.x, index / groupCount.x); bits != 0) {
            groups.emplace_back(at * rippleGroupSide, static_cast<std::uint32_t>(bits), bits >> 32);
        }
        ++index;
    }
    m_gpu.upload(m_sources, std::span(table));
    m_gpu.upload(m_groups, std::span(groups));
    m_gpu.barrier();
    m_bindings.dispatchRow(m_gpu.commands(), *m_passes.sources, groups.size(), [&](std::int32_t first) {
        Constants constants = constantsFor(0);
        constants.otherCorner.x = first;
        return constants;
    });
    m_gpu.barrier();
}

void RipplePatch::wave(double seconds, double halfLife)
{
    for (int level = 1; level < m_layout.levels; ++level) {
        Constants constants = constantsFor(level);
        constants.from.w = constantsFor(level - 1).from.w;
        constants.otherCorner = m_layout.cornerOf(level - 1);
        run(m_passes.down, constants);
    }
    for (int level = m_layout.levels - 1; level >= 0; --level) {
        Constants constants = constantsFor(level);
        // Where the finest level lies, that layer is never written, so it serves as zeros above the coarsest.
        constants.otherCorner = m_layout.cornerOf(level + 1 < m_layout.levels ? level + 1 : 0);
        constants.amounts = {gravity * seconds * seconds / m_cell,
                             halfLife > 0 ? std::exp2(-seconds / halfLife) : 1};
        constants.to.w = bitsOf(seconds);
        run(level > 0 ? m_passes.up : m_passes.step, constants);
    }
    std::swap(m_layers.x, m_layers.y);
}

void RipplePatch::survey(const WaterMaterial& water, std::int64_t step)
{
    constexpr double invisible = 3e-4; // m
    const bool maySleep =
        (step + 1) % sleepCheckSteps == 0 && step - m_ledger.stirredAt >= sleepCheckSteps && water.rain == 0;
    auto& isAwake = *reinterpret_cast<std::uint32_t*>(m_answers.mapped());
    if (maySleep) {
        m_gpu.finish();
        isAwake = 0;
    }
    Constants constants = constantsFor(0);
    constants.to.w = bitsOf(m_cell);
    // With no damping it never sleeps, however far its waves have spread.
    constants.amounts = {
        water.foamHalfLife > 0 ? std::exp2(-FixedClock::timeOf(surveySteps) / water.foamHalfLife) : 0,
        water.halfLife > 0 ? std::min(invisible, m_ledger.strongest / 200) : 1e-9};
    run(m_passes.survey, constants);
    std::swap(m_layers, m_spareLayers);
    if (maySleep) {
        m_gpu.finish();
        if (isAwake == 0) {
            sleep();
        }
    }
}

void RipplePatch::probe(std::span<const RippleProbe> probes, std::span<float> heights)
{
    constexpr int coarsest = 4;
    std::vector<glm::vec4> places;
    std::vector<std::size_t> askers;
    for (std::size_t index = 0; index < probes.size(); ++index) {
        const dvec2 cells = (probes[index].at - m_ledger.corner) / m_cell;
        if (glm::clamp(cells, dvec2(0), dvec2(m_layout.size)) == cells) {
            const int level = std::clamp(std::ilogb(probes[index].width / m_cell), 0,
                                         std::min(coarsest, m_layout.levels - 1));
            places.emplace_back(dvec2(m_layout.cornerOf(level)) + cells / std::exp2(level) - 0.5,
                                constantsFor(level).from.w, 0);
            askers.push_back(index);
        }
    }
    for (std::size_t first = 0; first < places.size(); first += probesPerPass) {
        const std::size_t count = std::min(probesPerPass, places.size() - first);
        Constants constants = constantsFor(0);
        constants.to.w = static_cast<int>(count);
        m_gpu.upload(m_probes, std::span(places).subspan(first, count));
        m_gpu.barrier();
        m_bindings.dispatch(m_gpu.commands(), *m_passes.probe, constants,
                            {runCount(count, area(ivec2(rippleGroupSide))), 1, 1});
        m_gpu.finish();
        for (std::size_t index = 0; index < count; ++index) {
            heights[askers[first + index]] += reinterpret_cast<const float*>(m_answers.mapped())[index + 1];
        }
    }
}

Raster<float> RipplePatch::readHeights()
{
    Raster<float> heights(storedSize());
    const Buffer readback(m_gpu.device(), heights.values().size_bytes(), {}, Memory::Readback);
    m_gpu.copy(m_grids, readback, storedSize(), m_layers.x);
    m_gpu.finish();
    std::copy_n(reinterpret_cast<const float*>(readback.mapped()), heights.values().size(),
                heights.values().data());
    return heights;
}

void RipplePatch::drawView(int layer)
{
    Constants constants = constantsFor(0);
    constants.to.w = layer;
    constants.amounts = {m_cell, m_follows ? m_layout.size.x / 10.0 : 1};
    run(m_passes.view, constants);
}

RipplePatch::Snapshot RipplePatch::snapshot()
{
    Snapshot snapshot{m_ledger};
    for (int index = 0; index < 3 && m_ledger.isAwake; ++index) {
        const std::size_t bytes = area(storedSize()) * sizeof(float);
        m_gpu.copy(m_grids, snapshot.layers.emplace_back(m_gpu.device(), bytes, vk::BufferUsageFlags()),
                   storedSize(), m_layers[index]);
        snapshot.bytes += bytes;
    }
    return snapshot;
}

void RipplePatch::restore(const Snapshot& snapshot, const WaterMap& map)
{
    m_ledger = snapshot.ledger;
    for (int index = 0; const Buffer& layer : snapshot.layers) {
        m_gpu.copy(layer, m_grids, storedSize(), m_layers[index++]);
    }
    if (m_ledger.isAwake && m_bedCorner != m_ledger.corner) {
        refreshBed(map);
    }
}

} // namespace imprint

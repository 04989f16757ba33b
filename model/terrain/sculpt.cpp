#include "model/terrain/sculpt.h"

namespace imprint {

namespace {

std::shared_ptr<Terrain> copyToSculpt(const TerrainPtr& imported)
{
    auto copy = std::make_shared<Terrain>(*imported);
    copy->imported = imported;
    return copy;
}

/// At the cost of what is sculpted, before and after.
void setOffsets(Terrain& terrain, const TiledGrid<float>& offsets)
{
    std::vector<ivec2> tiles = offsets.storedTiles();
    std::ranges::copy_if(terrain.offsets.storedTiles(), std::back_inserter(tiles),
                         [&](ivec2 tile) { return !offsets.tile(tile); });
    terrain.offsets = offsets;
    terrain.bounds = terrain.imported->bounds;
    for (const ivec2 tile : tiles) {
        const auto [origin, size] = tileRegion(tile, terrain.field.frame.size);
        for (int y = origin.y; y < origin.y + size.y; ++y) {
            for (int x = origin.x; x < origin.x + size.x; ++x) {
                const double height = terrain.field.heights(x, y) =
                    terrain.imported->field.heights(x, y) + offsets(x, y);
                terrain.bounds.min.y = std::min(terrain.bounds.min.y, height);
                terrain.bounds.max.y = std::max(terrain.bounds.max.y, height);
            }
        }
    }
}

} // namespace

TerrainPtr sculpted(const TerrainPtr& terrain, const TiledGrid<float>& offsets)
{
    if (offsets.empty()) {
        return unsculpted(terrain);
    }
    const std::shared_ptr<Terrain> result = copyToSculpt(unsculpted(terrain));
    setOffsets(*result, offsets);
    return result;
}

TerrainPtr withSculptingOf(const TerrainPtr& terrain, const Terrain& earlier, const GridFrame& lyingOn)
{
    const GridFrame from{lyingOn.min, lyingOn.max, earlier.field.frame.size};
    const GridFrame& to = terrain->field.frame;
    if (from == to || !earlier.imported) {
        return sculpted(terrain, earlier.offsets);
    }
    TiledGrid<float> offsets;
    offsets.fill(allTiles(to.size), to.size, [&](ivec2 sample) {
        const dvec2 at = from.toGrid(to.toWorld(sample));
        const dvec2 inside = glm::clamp(at, dvec2(0), dvec2(from.size - 1));
        return glm::distance(at, inside) < 0.5 ? bilinear(inside, earlier.offsets) : 0;
    });
    return sculpted(terrain, offsets);
}

const ParamTable<SculptBrush>& sculptBrushParams()
{
    static const ParamTable<SculptBrush> table{
        bindParam({.key = "mode",
                   .label = "Mode",
                   .help = "Flatten levels to where the stroke began, and restore goes back to the import.",
                   .choices = {"raise", "lower", "smooth", "flatten", "restore"}},
                  &SculptBrush::mode),
        bindParam(
            {"radius", "Radius", "m", {0.001, 100000}, "How far a dab reaches.", ParamRange{0.1, 200}, true},
            &SculptBrush::radius),
        bindParam({"strength",
                   "Strength",
                   "",
                   {0, 1},
                   "At 1, a dab raises or lowers by a twentieth of its radius."},
                  &SculptBrush::strength),
        bindParam({"hardness", "Hardness", "", {0, 1}, "The share of the radius at full strength."},
                  &SculptBrush::hardness)};
    return table;
}

SculptStroke::SculptStroke(const TerrainPtr& terrain, const SculptBrush& brush)
    : m_imported(unsculpted(terrain)),
      m_offsets(terrain->offsets),
      m_brush(brush),
      m_stepper(brush.radius / 5)
{
}

bool SculptStroke::extend(dvec2 point, double pressure)
{
    m_level = m_level.value_or(heightAt(m_imported->field.frame.nearestSample(point)));
    const std::vector<PathStop> stops = m_stepper.advanceTo(point);
    for (const PathStop& stop : stops) {
        dab(stop.position, static_cast<float>(m_brush.strength * pressure));
    }
    return !stops.empty();
}

TerrainPtr SculptStroke::result()
{
    if (m_offsets.empty()) {
        return m_imported;
    }
    // Copying a large terrain takes longer than a frame, so one that nobody holds any more is used again.
    const auto spare =
        std::ranges::find_if(m_results, [](const auto& earlier) { return earlier.use_count() == 1; });
    std::atomic_thread_fence(std::memory_order_acquire);
    const std::shared_ptr<Terrain> terrain =
        spare != m_results.end() ? *spare : m_results.emplace_back(copyToSculpt(m_imported));
    setOffsets(*terrain, m_offsets);
    return terrain;
}

void SculptStroke::dab(dvec2 centre, float strength)
{
    const GridFrame& frame = m_imported->field.frame;
    const double radius = std::max(m_brush.radius, frame.cell().x);
    const auto core = static_cast<float>(std::min(m_brush.hardness, 0.999));
    m_offsets.fill(tilesBetween(frame.nearestSample(centre - radius), frame.nearestSample(centre + radius)),
                   frame.size, [&](ivec2 sample) {
                       const float cover =
                           strength * smoothstep(1.0F, core,
                                                 static_cast<float>(
                                                     glm::distance(frame.toWorld(sample), centre) / radius));
                       return m_offsets(sample.x, sample.y) +
                              (cover > 0 ? cover * (goalAt(sample) - heightAt(sample)) : 0);
                   });
}

float SculptStroke::heightAt(ivec2 sample) const
{
    sample = glm::clamp(sample, ivec2(0), m_imported->field.frame.size - 1);
    return m_imported->field.heights(sample.x, sample.y) + m_offsets(sample.x, sample.y);
}

float SculptStroke::goalAt(ivec2 sample) const
{
    const auto lift = static_cast<float>(m_brush.radius / 20);
    switch (m_brush.mode) {
    case SculptBrush::Mode::Raise:
        return heightAt(sample) + lift;
    case SculptBrush::Mode::Lower:
        return heightAt(sample) - lift;
    case SculptBrush::Mode::Flatten:
        return *m_level;
    case SculptBrush::Mode::Restore:
        return m_imported->field.heights(sample.x, sample.y);
    default:
        // Near neighbours take out grain, and far ones lumps.
        const int far = std::max(static_cast<int>(m_brush.radius / m_imported->field.frame.cell().x / 8), 1);
        float sum = heightAt(sample);
        for (const ivec2 step : {ivec2(1, 0), ivec2(0, 1), ivec2(far, far), ivec2(far, -far)}) {
            sum += heightAt(sample + step) + heightAt(sample - step);
        }
        return sum / 9;
    }
}

} // namespace imprint

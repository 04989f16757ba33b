#include "model/splat/stroke.h"

#include "model/core/limits.h"
#include "model/core/parallel.h"

#include <map>

namespace imprint {
namespace {

constexpr int tilesPerRow = limits::gridSide / tileSide;
constexpr std::size_t dabsPerBatch = 4096;

/// In texels. A smaller brush could fall between them and paint nothing.
constexpr double leastReach = 0.75;

/// Far under one step of paint; it keeps a mask out of the slow denormal range.
constexpr float leastMask = 1e-9F;

} // namespace

const ParamTable<PaintBrush>& paintBrushParams()
{
    static const ParamTable<PaintBrush> table{
        bindParam({.key = "radius",
                   .label = "Radius",
                   .unit = "m",
                   .range = {0.001, 100000},
                   .help = "How far a dab reaches.",
                   .usual = ParamRange{0.1, 200},
                   .logarithmic = true},
                  &PaintBrush::radius),
        bindParam({.key = "strength",
                   .label = "Strength",
                   .range = {0, 1},
                   .help = "How much one dab covers at its centre. Dabs add up."},
                  &PaintBrush::strength),
        bindParam({.key = "hardness",
                   .label = "Hardness",
                   .range = {0, 1},
                   .help = "The share of the radius that paints at full strength."},
                  &PaintBrush::hardness),
        bindParam({.key = "spacing",
                   .label = "Spacing",
                   .unit = "radii",
                   .range = {0.01, 100},
                   .help = "The distance between dabs.",
                   .usual = ParamRange{0.05, 2}},
                  &PaintBrush::spacing)};
    return table;
}

Stroke::Stroke(Splat base, std::optional<std::size_t> layer, const PaintBrush& brush)
    : m_base(std::move(base)),
      m_layer(layer),
      m_brush(brush),
      m_reach(glm::max(brush.radius / m_base.frame.cell(), leastReach)),
      m_stepper(brush.radius * brush.spacing)
{
}

void Stroke::extend(std::span<const dvec2> points, Splat& splat, const Progress& progress)
{
    std::vector<dvec2> centres;
    for (const dvec2 point : points) {
        for (const PathStop& stop : m_stepper.advanceTo(point)) {
            centres.push_back(m_base.frame.toGrid(stop.position));
            if (centres.size() == dabsPerBatch) {
                drawDabs(centres, splat, progress);
                centres.clear();
            }
        }
    }
    drawDabs(centres, splat, progress);
}

void Stroke::drawDabs(std::span<const dvec2> centres, Splat& splat, const Progress& progress)
{
    m_dabCount += centres.size();
    std::map<int, std::vector<dvec2>> dabsByTile;
    const dvec2 lastTexel(m_base.frame.size - 1);
    for (const dvec2 centre : centres) {
        const dvec2 first = glm::max(centre - m_reach, 0.0);
        const dvec2 last = glm::min(centre + m_reach, lastTexel);
        if (first.x > last.x || first.y > last.y) {
            continue;
        }
        for (int y = static_cast<int>(first.y) / tileSide; y <= static_cast<int>(last.y) / tileSide; ++y) {
            for (int x = static_cast<int>(first.x) / tileSide; x <= static_cast<int>(last.x) / tileSide;
                 ++x) {
                dabsByTile[y * tilesPerRow + x].push_back(centre);
            }
        }
    }

    struct Work {
        ivec2 tile;
        Mask* mask;
        std::span<const dvec2> dabs;
        std::vector<PaintGrid::TilePtr> painted;
    };
    std::vector<Work> work;
    for (const auto& [key, dabs] : dabsByTile) {
        const auto [entry, isNew] = m_masks.try_emplace(key);
        if (isNew) {
            entry->second.fill(1);
        }
        work.push_back({{key % tilesPerRow, key / tilesPerRow}, &entry->second, dabs});
    }
    const auto paintTile = [&](int index) {
        Work& item = work[index];
        for (const dvec2 centre : item.dabs) {
            drawDab(*item.mask, item.tile, centre);
        }
        item.painted = compose(*item.mask, item.tile);
    };
    parallelFor(static_cast<int>(work.size()), paintTile, progress);
    for (Work& item : work) {
        for (std::size_t layer = 0; layer < item.painted.size(); ++layer) {
            splat.layers[layer].paint.setTile(item.tile, std::move(item.painted[layer]));
        }
    }
}

void Stroke::drawDab(Mask& mask, ivec2 tile, dvec2 centre) const
{
    const Region region = tileRegion(tile, m_base.frame.size);
    const dvec2 local = centre - dvec2(region.origin);
    const ivec2 first(glm::max(glm::ceil(local - m_reach), 0.0));
    const ivec2 last(glm::min(glm::floor(local + m_reach), dvec2(region.size - 1)));
    const vec2 middle(local);
    const vec2 scale(1.0 / m_reach);
    const auto strength = static_cast<float>(m_brush.strength);
    const auto core = static_cast<float>(std::min(m_brush.hardness, 0.999));
    for (int y = first.y; y <= last.y; ++y) {
        const float down = (static_cast<float>(y) - middle.y) * scale.y;
        float* const row = &mask[static_cast<std::size_t>(y) * tileSide];
        for (int x = first.x; x <= last.x; ++x) {
            const float across = (static_cast<float>(x) - middle.x) * scale.x;
            const float cover = strength * smoothstep(1.0F, core, std::sqrt(across * across + down * down));
            row[x] = std::max(row[x] * (1 - cover), leastMask);
        }
    }
}

std::vector<PaintGrid::TilePtr> Stroke::compose(const Mask& mask, ivec2 tile) const
{
    // Scaling the running sum, rather than each layer, keeps the total exact: full paint stays full.
    std::array<int, tileArea> sumBefore{};
    std::array<int, tileArea> sumAfter{};
    std::vector<PaintGrid::TilePtr> tiles(m_base.layers.size());
    PaintGrid::Tile painted;
    for (std::size_t layer = 0; layer < tiles.size(); ++layer) {
        const PaintGrid::Tile* old = m_base.layers[layer].paint.tile(tile);
        if (!old || layer == m_layer) {
            continue;
        }
        for (int i = 0; i < tileArea; ++i) {
            sumBefore[i] += (*old)[i];
            const int scaled = roundPositive(static_cast<float>(sumBefore[i]) * mask[i]);
            painted[i] = static_cast<std::uint16_t>(scaled - sumAfter[i]);
            sumAfter[i] = scaled;
        }
        tiles[layer] = PaintGrid::share(painted);
    }
    if (m_layer) {
        const PaintGrid::Tile* old = m_base.layers[*m_layer].paint.tile(tile);
        painted = old ? *old : PaintGrid::Tile{};
        for (int i = 0; i < tileArea; ++i) {
            const int notThisLayer = roundPositive(static_cast<float>(fullPaint - painted[i]) * mask[i]);
            painted[i] = static_cast<std::uint16_t>(fullPaint - notThisLayer);
        }
        tiles[*m_layer] = PaintGrid::share(painted);
    }
    return tiles;
}

} // namespace imprint

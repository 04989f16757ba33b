#include "model/splat/stroke.h"

#include "model/core/limits.h"
#include "model/core/parallel.h"

#include <map>
#include <utility>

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
                  &PaintBrush::spacing),
        bindParam({"rotation",
                   "Rotation",
                   "deg",
                   {-360, 360},
                   "Turns a brush tip clockwise from the stroke's direction.",
                   ParamRange{-180, 180}},
                  &PaintBrush::rotation)};
    return table;
}

Stroke::Stroke(Splat base, std::optional<std::size_t> layer, const PaintBrush& brush)
    : m_base(std::move(base)),
      m_layer(layer),
      m_brush(brush),
      m_reach(
          glm::max(brush.radius * (brush.tip ? brush.tip->reach() : 1) / m_base.frame.cell(), leastReach)),
      m_stepper(brush.radius * brush.spacing)
{
}

void Stroke::extend(std::span<const dvec2> points, Splat& splat, const Progress& progress)
{
    std::vector<PathStop> dabs;
    for (const dvec2 point : points) {
        for (const PathStop& stop : m_stepper.advanceTo(point)) {
            if (m_brush.tip && stop.index == 0) {
                m_waiting = stop;
                continue;
            }
            if (const std::optional<PathStop> first = std::exchange(m_waiting, std::nullopt)) {
                dabs.push_back({first->position, stop.heading});
            }
            dabs.push_back(stop);
            if (dabs.size() >= dabsPerBatch) {
                drawDabs(dabs, splat, progress);
                dabs.clear();
            }
        }
    }
    drawDabs(dabs, splat, progress);
}

void Stroke::finish(Splat& splat)
{
    if (const std::optional<PathStop> only = std::exchange(m_waiting, std::nullopt)) {
        drawDabs({&*only, 1}, splat, {});
    }
}

void Stroke::drawDabs(std::span<const PathStop> dabs, Splat& splat, const Progress& progress)
{
    m_dabCount += dabs.size();
    std::map<int, std::vector<const PathStop*>> dabsByTile;
    const dvec2 lastTexel(m_base.frame.size - 1);
    for (const PathStop& dab : dabs) {
        const dvec2 centre = m_base.frame.toGrid(dab.position);
        const dvec2 first = glm::max(centre - m_reach, 0.0);
        const dvec2 last = glm::min(centre + m_reach, lastTexel);
        if (first.x > last.x || first.y > last.y) {
            continue;
        }
        for (int y = static_cast<int>(first.y) / tileSide; y <= static_cast<int>(last.y) / tileSide; ++y) {
            for (int x = static_cast<int>(first.x) / tileSide; x <= static_cast<int>(last.x) / tileSide;
                 ++x) {
                dabsByTile[y * tilesPerRow + x].push_back(&dab);
            }
        }
    }

    struct Work {
        ivec2 tile;
        Mask* mask;
        std::span<const PathStop* const> dabs;
        std::vector<PaintGrid::TilePtr> painted;
    };
    std::vector<Work> work;
    for (const auto& [key, near] : dabsByTile) {
        const auto [entry, isNew] = m_masks.try_emplace(key);
        if (isNew) {
            entry->second.fill(1);
        }
        work.push_back({{key % tilesPerRow, key / tilesPerRow}, &entry->second, near});
    }
    const auto paintTile = [&](int index) {
        Work& item = work[index];
        for (const PathStop* dab : item.dabs) {
            drawDab(*item.mask, item.tile, *dab);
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

void Stroke::drawDab(Mask& mask, ivec2 tile, const PathStop& dab) const
{
    const Region region = tileRegion(tile, m_base.frame.size);
    const dvec2 local = m_base.frame.toGrid(dab.position) - dvec2(region.origin);
    const ivec2 first(glm::max(glm::ceil(local - m_reach), 0.0));
    const ivec2 last(glm::min(glm::floor(local + m_reach), dvec2(region.size - 1)));
    if (m_brush.tip) {
        drawTip(mask, first, last, local, dab);
        return;
    }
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

void Stroke::drawTip(Mask& mask, ivec2 first, ivec2 last, dvec2 centre, const PathStop& dab) const
{
    const PaintTip& tip = *m_brush.tip;
    const dvec2 radius = m_reach / tip.reach(); // in texels
    const std::size_t level = tip.levelFor(radius.x);
    const dvec2 heading = planar(compassDirection(bearingOf(dab.heading) + m_brush.rotation, 0));
    const auto travelled = static_cast<float>(dab.distance / m_brush.radius);
    const auto strength = static_cast<float>(m_brush.strength);
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            const dvec2 offset = (dvec2(x, y) - centre) / radius;
            const float cover =
                tip.cover(level, {glm::dot(offset, rightOf(heading)), glm::dot(offset, heading)}, travelled);
            float& left = mask[y * tileSide + x];
            left = std::max(left * (1 - strength * cover), leastMask);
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

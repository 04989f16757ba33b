#include "model/splat/stroke.h"

#include "model/core/limits.h"
#include "model/core/noise.h"
#include "model/core/parallel.h"
#include "model/core/spline.h"
#include "model/core/translation.h"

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

Stroke::Stroke(Splat base, std::optional<std::size_t> layer, PaintBrush brush, Land land)
    : m_base(std::move(base)),
      m_land(std::move(land)),
      m_layer(layer),
      m_brush(std::move(brush)),
      m_stepper(m_brush.radius * m_brush.spacing)
{
    checkRule(m_brush.mask);
    const bool adds = m_brush.mode == PaintMode::Paint || m_brush.mode == PaintMode::Replace;
    if (m_brush.mode == PaintMode::Replace && (m_brush.maskLayer.empty() || !layer)) {
        throw Error("replacing needs a layer to paint, and one to take away as \"only on\"");
    }
    if (!m_brush.maskLayer.empty()) {
        m_base.indexOf(m_brush.maskLayer);
    }
    if (const Layer* painted = layer && adds ? &m_base.layers[*layer] : nullptr;
        painted && (painted->locked || painted->hidden)) {
        throw Error("the layer '{}' is {}", painted->name,
                    painted->locked ? translatedText("locked") : translatedText("hidden"));
    }
}

Stroke::Dab Stroke::dabAt(const PathStop& stop, double pressure) const
{
    const auto random = [&](int which) { return randomAt({stop.index, which}, 0); };
    const dvec2 stray = planar(compassDirection(360 * random(0), 0)) *
                        (m_brush.jitter * m_brush.radius * std::sqrt(random(1)));
    const double radius =
        m_brush.radius * (m_brush.pressureSizes ? pressure : 1) * (m_brush.tip ? m_brush.tip->reach() : 1);
    return {m_base.frame.toGrid(stop.position + stray),
            glm::max(radius / m_base.frame.cell(), leastReach),
            stop.heading,
            m_brush.rotation + m_brush.spin * (2 * random(2) - 1),
            static_cast<float>(stop.distance / m_brush.radius),
            static_cast<float>(m_brush.strength * pressure)};
}

void Stroke::extend(std::span<const dvec2> points, Splat& splat, const Progress& progress)
{
    std::vector<Dab> dabs;
    for (const dvec2 point : points) {
        const dvec3 from = std::exchange(m_last, dvec3(point, m_pressure)).value_or(dvec3(point, m_pressure));
        for (const PathStop& stop : m_stepper.advanceTo(point)) {
            const Dab dab =
                dabAt(stop, glm::mix(from.z, m_pressure, nearestOnLine(stop.position, from, point)));
            if (m_brush.tip && stop.index == 0) {
                m_waiting = dab;
                continue;
            }
            if (m_waiting) {
                dabs.emplace_back(*std::exchange(m_waiting, std::nullopt)).heading = stop.heading;
            }
            dabs.push_back(dab);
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
    if (const std::optional<Dab> only = std::exchange(m_waiting, std::nullopt)) {
        drawDabs({&*only, 1}, splat, {});
    }
}

void Stroke::fill(Splat& splat, const Progress& progress) const
{
    Mask kept;
    kept.fill(static_cast<float>(1 - m_brush.strength));
    splat.repaint(
        allTiles(m_base.frame.size),
        [&](ivec2 tile) {
            return towardGoal(m_base, tile, paintGoal(m_land, m_base, m_layer, m_brush, tile), kept);
        },
        progress);
}

void Stroke::drawDabs(std::span<const Dab> dabs, Splat& splat, const Progress& progress)
{
    m_dabCount += dabs.size();
    std::vector<ivec2> tiles;
    for (const Dab& dab : dabs) {
        const dvec2 first = glm::max(dab.centre - dab.reach, 0.0);
        const dvec2 last = glm::min(dab.centre + dab.reach, dvec2(m_base.frame.size - 1));
        if (first.x > last.x || first.y > last.y) {
            continue;
        }
        for (const ivec2 tile : tilesBetween(first, last)) {
            std::vector<const Dab*>& waiting = m_touched[tile.y * tilesPerRow + tile.x].dabs;
            if (waiting.empty()) {
                tiles.push_back(tile);
            }
            waiting.push_back(&dab);
        }
    }
    const auto paintTile = [&](ivec2 tile) {
        TouchedTile& touched = m_touched.at(tile.y * tilesPerRow + tile.x);
        if (!touched.kept) {
            touched.goal = paintGoal(m_land, m_base, m_layer, m_brush, tile);
            touched.kept = std::make_unique_for_overwrite<Mask>();
            touched.kept->fill(1);
        }
        for (const Dab* dab : std::exchange(touched.dabs, {})) {
            drawDab(*touched.kept, tile, *dab);
        }
        return towardGoal(m_base, tile, touched.goal, *touched.kept);
    };
    splat.repaint(tiles, paintTile, progress);
}

void Stroke::drawDab(Mask& mask, ivec2 tile, const Dab& dab) const
{
    const Region region = tileRegion(tile, m_base.frame.size);
    const dvec2 local = dab.centre - dvec2(region.origin);
    const ivec2 first(glm::max(glm::ceil(local - dab.reach), 0.0));
    const ivec2 last(glm::min(glm::floor(local + dab.reach), dvec2(region.size - 1)));
    if (m_brush.tip) {
        drawTip(mask, first, last, local, dab);
        return;
    }
    const vec2 middle(local);
    const vec2 scale(1.0 / dab.reach);
    const float strength = dab.strength;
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

void Stroke::drawTip(Mask& mask, ivec2 first, ivec2 last, dvec2 centre, const Dab& dab) const
{
    const PaintTip& tip = *m_brush.tip;
    const dvec2 radius = dab.reach / tip.reach(); // in texels
    const std::size_t level = tip.levelFor(radius.x);
    const dvec2 heading = planar(compassDirection(bearingOf(dab.heading) + dab.rotation, 0));
    const float strength = dab.strength;
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            const dvec2 offset = (dvec2(x, y) - centre) / radius;
            const float cover = tip.cover(
                level, {glm::dot(offset, rightOf(heading)), glm::dot(offset, heading)}, dab.travelled);
            float& left = mask[y * tileSide + x];
            left = std::max(left * (1 - strength * cover), leastMask);
        }
    }
}

} // namespace imprint

#include "model/splat/paint_goal.h"

#include "model/core/filters.h"
#include "model/splat/weights.h"

#include <utility>

namespace imprint {
namespace {

/// One tile stands for all that are full, so a fill costs no memory.
const PaintGrid::TilePtr& fullTile()
{
    static const PaintGrid::TilePtr full = [] {
        PaintGrid::Tile tile;
        tile.fill(fullPaint);
        return PaintGrid::share(tile);
    }();
    return full;
}

PaintGrid::TilePtr shared(const PaintGrid::Tile& tile)
{
    return tile == *fullTile() ? fullTile() : PaintGrid::share(tile);
}

/// The final weights of a whole tile, from 0 to 1, blurred by `sigma` texels.
std::vector<Plane> sharesIn(const Land& land, const Splat& splat, ivec2 tile, double sigma)
{
    const int margin = static_cast<int>(std::ceil(3 * sigma));
    const ivec2 first = glm::max(tile * tileSide - margin, 0);
    const ivec2 last = glm::min((tile + 1) * tileSide + margin, splat.frame.size) - 1;
    std::vector<Raster<float>> wide(splat.layers.size());
    for (const ivec2 near : tilesBetween(first, last)) {
        const ivec2 origin = glm::max(near * tileSide, first);
        const ivec2 size = glm::min((near + 1) * tileSide, last + 1) - origin;
        const TileWeights weights(land, splat, {origin, size});
        for (std::size_t layer = 0; layer < wide.size(); ++layer) {
            if (wide[layer].empty() && !weights.layer(layer).empty()) {
                wide[layer] = Raster<float>(last - first + 1);
            }
            for (int i = 0; const float weight : weights.layer(layer)) {
                wide[layer](origin.x - first.x + i % size.x, origin.y - first.y + i / size.x) = weight / 255;
                ++i;
            }
        }
    }
    std::vector<Plane> shares(wide.size());
    for (std::size_t layer = 0; layer < wide.size(); ++layer) {
        if (!wide[layer].empty()) {
            const Raster<float> smooth =
                sigma > 0 ? blurred(std::move(wide[layer]), dvec2(sigma)) : std::move(wide[layer]);
            for (int i = 0; i < tileArea; ++i) {
                const ivec2 at = tile * tileSide - first + ivec2(i % tileSide, i / tileSide);
                shares[layer].push_back(std::max(smooth.clamped(at.x, at.y), 0.0F));
            }
        }
    }
    return shares;
}

/// Gives locked layers what they have now, and fits the others into the rest.
void fitAroundLocks(std::vector<Plane>& wanted, const std::vector<Plane>& now, const Splat& splat)
{
    Plane room(tileArea, 1);
    Plane sum(tileArea);
    for (std::size_t layer = 0; layer < wanted.size(); ++layer) {
        if (splat.layers[layer].locked) {
            wanted[layer] = now[layer];
            std::transform(now[layer].begin(), now[layer].end(), room.begin(), room.begin(),
                           [](float held, float left) { return left - held; });
        } else {
            std::transform(wanted[layer].begin(), wanted[layer].end(), sum.begin(), sum.begin(), std::plus());
        }
    }
    for (std::size_t layer = 0; layer < wanted.size(); ++layer) {
        for (std::size_t i = 0; !splat.layers[layer].locked && i < wanted[layer].size(); ++i) {
            wanted[layer][i] *= std::max(room[i], 0.0F) / std::max(sum[i], 1e-20F);
        }
    }
}

std::vector<Plane> wantedShares(const Land& land, const Splat& splat, std::size_t layer,
                                const PaintBrush& brush, ivec2 tile, const std::vector<Plane>& now)
{
    std::vector<Plane> wanted = now;
    switch (brush.mode) {
    case PaintMode::Paint:
        wanted.assign(now.size(), {});
        wanted[layer].assign(tileArea, 1);
        break;
    case PaintMode::Smooth:
        wanted = sharesIn(land, splat, tile, std::clamp(brush.radius / splat.frame.cell().x / 6, 1.0, 8.0));
        break;
    case PaintMode::Sharpen:
        for (Plane& plane : wanted) {
            std::ranges::transform(plane, plane.begin(), [](float share) { return share * share * share; });
        }
        break;
    case PaintMode::Replace:
        const Plane taken = std::exchange(wanted[splat.indexOf(brush.maskLayer)], {});
        wanted[layer].resize(tileArea);
        std::transform(taken.begin(), taken.end(), wanted[layer].begin(), wanted[layer].begin(), std::plus());
    }
    fitAroundLocks(wanted, now, splat);
    return wanted;
}

Plane allowedBy(const Land& land, const Splat& splat, const PaintBrush& brush, ivec2 tile,
                const std::vector<Plane>& now)
{
    const Region region = tileRegion(tile, splat.frame.size);
    const Plane ruled = Sites(land, splat.frame, region).cover(brush.mask);
    Plane allowed(tileArea);
    for (int y = 0; y < region.size.y; ++y) {
        std::copy_n(&ruled[area({region.size.x, y})], region.size.x, &allowed[area({tileSide, y})]);
    }
    if (!brush.maskLayer.empty()) {
        const Plane& under = now[splat.indexOf(brush.maskLayer)];
        for (int i = 0; i < tileArea; ++i) {
            const float share = under.empty() ? 0 : under[i];
            allowed[i] *= brush.mode == PaintMode::Replace ? std::ceil(share) : share;
        }
    }
    return allowed;
}

} // namespace

PaintGoal paintGoal(const Land& land, const Splat& splat, std::optional<std::size_t> layer,
                    const PaintBrush& brush, ivec2 tile)
{
    const bool erases = !layer && brush.mode == PaintMode::Paint;
    const bool isPlain = brush.mode == PaintMode::Paint && std::ranges::none_of(splat.layers, &Layer::locked);
    const std::vector<Plane> now =
        isPlain && brush.maskLayer.empty() ? std::vector<Plane>() : sharesIn(land, splat, tile, 0);
    PaintGoal goal{std::vector<PaintGrid::TilePtr>(splat.layers.size())};
    if (erases) {
        for (std::size_t index = 0; index < goal.paint.size(); ++index) {
            const PaintGrid::Tile* held = splat.layers[index].paint.tile(tile);
            goal.paint[index] = held && splat.layers[index].locked ? shared(*held) : nullptr;
        }
    } else if (isPlain) {
        goal.paint[*layer] = fullTile();
    } else {
        goal.paint = paintOfShares(wantedShares(land, splat, layer.value_or(0), brush, tile, now));
    }
    if (brush.mask != Rule() || !brush.maskLayer.empty()) {
        goal.allowed = allowedBy(land, splat, brush, tile, now);
    }
    return goal;
}

std::vector<PaintGrid::TilePtr> towardGoal(const Splat& splat, ivec2 tile, const PaintGoal& goal,
                                           std::span<const float, tileArea> kept)
{
    static constexpr PaintGrid::Tile none{};
    std::array<float, tileArea> masked;
    for (std::size_t i = 0; i < goal.allowed.size(); ++i) {
        masked[i] = 1 - (1 - kept[i]) * goal.allowed[i];
    }
    const float* __restrict keep = goal.allowed.empty() ? kept.data() : masked.data();

    // Blending the running sums, rather than each layer, keeps the total exact: full paint stays full.
    std::array<int, tileArea> oldSum{};
    std::array<int, tileArea> goalSum{};
    std::array<int, tileArea> newSum{};
    std::vector<PaintGrid::TilePtr> tiles(splat.layers.size());
    PaintGrid::Tile painted;
    for (std::size_t layer = 0; layer < tiles.size(); ++layer) {
        const PaintGrid::Tile* old = splat.layers[layer].paint.tile(tile);
        if (!old && !goal.paint[layer]) {
            continue;
        }
        const std::uint16_t* __restrict from = (old ? *old : none).data();
        const std::uint16_t* __restrict to = (goal.paint[layer] ? *goal.paint[layer] : none).data();
        for (int i = 0; i < tileArea; ++i) {
            oldSum[i] += from[i];
            goalSum[i] += to[i];
            const int sum = roundPositive(static_cast<float>(oldSum[i]) * keep[i] +
                                          static_cast<float>(goalSum[i]) * (1 - keep[i]));
            painted[i] = static_cast<std::uint16_t>(sum - newSum[i]);
            newSum[i] = sum;
        }
        tiles[layer] = shared(painted);
    }
    return tiles;
}

std::vector<PaintGrid::TilePtr> paintOfShares(const std::vector<Plane>& shares)
{
    std::vector<PaintGrid::TilePtr> tiles(shares.size());
    std::array<float, tileArea> sum{};
    PaintGrid::Tile painted;
    const auto rounded = [](float share) { return std::min(roundPositive(share * fullPaint), fullPaint); };
    for (std::size_t layer = 0; layer < tiles.size(); ++layer) {
        for (std::size_t i = 0; i < shares[layer].size(); ++i) {
            const int before = rounded(sum[i]); // as in towardGoal()
            sum[i] += shares[layer][i];
            painted[i] = static_cast<std::uint16_t>(rounded(sum[i]) - before);
        }
        tiles[layer] = shares[layer].empty() ? nullptr : shared(painted);
    }
    return tiles;
}

} // namespace imprint

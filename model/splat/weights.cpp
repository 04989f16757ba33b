#include "model/splat/weights.h"

namespace imprint {
namespace {

/// Takes `cover` of what is unclaimed.
void claim(Plane& claimed, Plane& unclaimed, const Plane& cover)
{
    for (std::size_t i = 0; i < cover.size(); ++i) {
        const float share = unclaimed[i] * cover[i];
        claimed[i] += share;
        unclaimed[i] -= share;
    }
}

void packTile(const TileWeights& weights, std::span<const std::size_t, 2> layers, Region region,
              Raster<Rgba8>& map)
{
    static constexpr std::array<std::uint8_t, tileArea> absent{};
    const auto plane = [&](std::size_t channel) {
        const std::size_t index = layers[0] + channel;
        return index < layers[1] && !weights.layer(index).empty() ? weights.layer(index).data()
                                                                  : absent.data();
    };
    const std::array planes{plane(0), plane(1), plane(2), plane(3)};
    for (int y = 0, i = 0; y < region.size.y; ++y) {
        Rgba8* __restrict out = &map(region.origin.x, region.origin.y + y);
        for (int x = 0; x < region.size.x; ++x, ++i) {
            out[x] = {planes[0][i], planes[1][i], planes[2][i], planes[3][i]};
        }
    }
}

} // namespace

TileWeights::TileWeights(const Splat& splat, Sites sites) : m_layers(splat.layers.size())
{
    // In units of paint, which floats hold exactly.
    const std::size_t count = sites.count();
    const std::size_t base = splat.base();
    Plane unclaimed(count, fullPaint);
    for (const Layer& layer : splat.layers) {
        if (!layer.hidden) {
            sites.addPaint(unclaimed, layer.paint, -1);
        }
    }
    std::ranges::transform(unclaimed, unclaimed.begin(), [](float left) { return std::max(left, 0.0F); });
    std::vector<Plane> paved(splat.layers.size());
    for (std::size_t index = paved.size(); index-- > base;) {
        if (const Layer& layer = splat.layers[index]; !layer.hidden) {
            const Plane cover = sites.cover(layer.paths);
            paved[index].resize(cover.size());
            claim(paved[index], unclaimed, cover);
        }
    }

    // From the top layer down, each rule takes its share of what is left. Rounding the running sum, rather
    // than each weight, makes the bytes add up and leaves an absent layer at zero.
    Plane claimed(count);
    std::vector<std::uint8_t> givenOut(count);
    for (std::size_t index = splat.layers.size() - 1; index > base; --index) {
        const Layer& layer = splat.layers[index];
        const bool isRuled =
            !layer.hidden && layer.rule.placement == Placement::Rules && sites.mayCover(layer.rule);
        if (layer.hidden || !(sites.addPaint(claimed, layer.paint, 1) || isRuled || !paved[index].empty())) {
            continue;
        }
        std::transform(paved[index].begin(), paved[index].end(), claimed.begin(), claimed.begin(),
                       std::plus());
        if (isRuled) {
            claim(claimed, unclaimed, sites.cover(layer.rule));
        }
        m_layers[index].resize(count);
        std::uint8_t* __restrict weights = m_layers[index].data();
        std::uint8_t* __restrict total = givenOut.data();
        const float* __restrict sum = claimed.data();
        for (std::size_t i = 0; i < count; ++i) {
            const int rounded = roundPositive(std::min(sum[i] * (255.0F / fullPaint), 255.0F));
            weights[i] = static_cast<std::uint8_t>(rounded - total[i]);
            total[i] = static_cast<std::uint8_t>(rounded);
        }
    }
    std::ranges::transform(givenOut, givenOut.begin(), [](std::uint8_t total) { return 255 - total; });
    m_layers[base] = std::move(givenOut);
}

std::vector<double> weightsAt(const Land& land, const Splat& splat, dvec2 world)
{
    const TileWeights weights(land, splat, {splat.frame.nearestSample(world), {1, 1}});
    std::vector<double> shares(splat.layers.size());
    for (std::size_t index = 0; index < shares.size(); ++index) {
        shares[index] = weights.layer(index).empty() ? 0 : weights.layer(index)[0] / 255.0;
    }
    return shares;
}

void WeightImage::forEachTile(const std::function<void(Region, const TileWeights&)>& visit,
                              const Progress& progress) const
{
    const std::vector<ivec2> tiles = allTiles(size);
    const auto visitTile = [&](int index) {
        const Region region = tileRegion(tiles[index], size);
        visit(region, tile(region));
    };
    parallelFor(static_cast<int>(tiles.size()), visitTile, progress);
}

WeightImage topDownWeights(const Land& land, const Splat& splat, std::optional<ivec2> size)
{
    const GridFrame frame{splat.frame.min, splat.frame.max, size.value_or(splat.frame.size)};
    return {frame.size, splat.layers.size(), [&land, &splat, frame](Region region) {
                if (frame == splat.frame) {
                    return TileWeights(land, splat, region);
                }
                std::vector<Site> sites(area(region.size));
                for (int i = 0; i < std::ssize(sites); ++i) {
                    sites[i].position = frame.toWorld(region.at(i));
                }
                return TileWeights(splat, Sites(land, splat.frame, std::move(sites)));
            }};
}

void forEachSplatmap(const WeightImage& weights, const std::function<void(std::size_t, Raster<Rgba8>)>& take,
                     const Progress& progress)
{
    constexpr std::size_t mostBytes = 600 << 20;
    const std::size_t count = runCount(weights.layers, 4);
    const std::size_t atOnce = std::max<std::size_t>(mostBytes / (area(weights.size) * sizeof(Rgba8)), 1);

    for (std::size_t first = 0; first < count; first += atOnce) {
        std::vector<Raster<Rgba8>> maps(std::min(atOnce, count - first));
        parallelFor(static_cast<int>(maps.size()),
                    [&](int map) { maps[map] = Raster<Rgba8>(weights.size, Rgba8(0)); });
        const auto fillTile = [&](Region region, const TileWeights& planes) {
            for (std::size_t map = 0; map < maps.size(); ++map) {
                packTile(planes, std::array{4 * (first + map), weights.layers}, region, maps[map]);
            }
        };
        const dvec2 done = dvec2(first, first + maps.size()) / static_cast<double>(count);
        weights.forEachTile(fillTile, progress.slice(done.x, done.y));
        for (std::size_t map = 0; map < maps.size(); ++map) {
            take(first + map, std::move(maps[map]));
        }
    }
}

} // namespace imprint

#include "model/splat/weights.h"

namespace imprint {
namespace {

using Plane = std::vector<float>;

/// Reads a quantity that is known at height samples, such as slope, at the texels of a region.
template <class Compute>
Plane atTexels(const HeightField& field, const GridFrame& texels, Region region, const Compute& compute)
{
    if (texels.size == field.frame.size) {
        const Raster<float> values = compute(region);
        return {values.values().begin(), values.values().end()};
    }
    const dvec2 scale = dvec2(field.frame.size - 1) / dvec2(texels.size - 1);
    const ivec2 first = glm::min(ivec2(dvec2(region.origin) * scale), field.frame.size - 1);
    const ivec2 last =
        glm::min(ivec2(dvec2(region.origin + region.size - 1) * scale) + 1, field.frame.size - 1);
    const Raster<float> values = compute({first, last - first + 1});
    Plane plane;
    plane.reserve(area(region.size));
    for (int y = 0; y < region.size.y; ++y) {
        for (int x = 0; x < region.size.x; ++x) {
            plane.push_back(interpolate(values, dvec2(region.origin + ivec2(x, y)) * scale - dvec2(first)));
        }
    }
    return plane;
}

Raster<float> heightsIn(const HeightField& field, Region region)
{
    Raster<float> heights(region.size);
    for (int y = 0; y < region.size.y; ++y) {
        std::copy_n(&field.heights(region.origin.x, region.origin.y + y), region.size.x,
                    heights.row(y).data());
    }
    return heights;
}

/// `direction` is 1 for a lower limit and -1 for an upper one.
void applyEdge(Plane& cover, const Plane& values, double limit, double blend, float direction)
{
    const auto centre = static_cast<float>(limit);
    if (blend < 1e-6) {
        for (std::size_t i = 0; i < cover.size(); ++i) {
            cover[i] *= (values[i] - centre) * direction >= 0 ? 1.0F : 0.0F;
        }
        return;
    }
    const auto half = static_cast<float>(blend / 2);
    for (std::size_t i = 0; i < cover.size(); ++i) {
        cover[i] *= smoothstep(-half, half, (values[i] - centre) * direction);
    }
}

void applyBand(Plane& cover, const Plane& values, const Band& band)
{
    if (band.min) {
        applyEdge(cover, values, *band.min, band.blend, 1);
    }
    if (band.max) {
        applyEdge(cover, values, *band.max, band.blend, -1);
    }
}

/// Evaluates rules over a region, finding heights and slopes only if a rule asks.
class RuleInputs {
public:
    RuleInputs(const HeightField& field, const GridFrame& texels, Region region)
        : m_field(field), m_texels(texels), m_region(region)
    {
    }

    Plane cover(const Rule& rule)
    {
        if (rule.height.isLimited() && m_heights.empty()) {
            m_heights =
                atTexels(m_field, m_texels, m_region, [&](Region part) { return heightsIn(m_field, part); });
        }
        if (rule.slope.isLimited() && m_slopes.empty()) {
            m_slopes =
                atTexels(m_field, m_texels, m_region, [&](Region part) { return m_field.slopes(part); });
        }
        Plane share(area(m_region.size), 1);
        applyBand(share, m_heights, rule.height);
        applyBand(share, m_slopes, rule.slope);
        return share;
    }

private:
    const HeightField& m_field;
    const GridFrame& m_texels;
    Region m_region;
    Plane m_heights;
    Plane m_slopes;
};

/// Adds `factor` times the layer's paint to `plane`, and says whether it has any here.
bool addPaint(Plane& plane, const Layer& layer, Region region, float factor)
{
    const PaintGrid::Tile* tile = layer.paint.tile(region.origin / tileSide);
    const ivec2 inTile = region.origin % tileSide;
    for (int y = 0; tile && y < region.size.y; ++y) {
        const std::uint16_t* paint = &(*tile)[(inTile.y + y) * tileSide + inTile.x];
        float* out = &plane[area({region.size.x, y})];
        for (int x = 0; x < region.size.x; ++x) {
            out[x] += factor * static_cast<float>(paint[x]);
        }
    }
    return tile != nullptr;
}

} // namespace

TileWeights::TileWeights(const HeightField& field, const Splat& splat, Region region)
    : m_layers(splat.layers.size())
{
    // In units of paint, which floats hold exactly.
    const std::size_t count = area(region.size);
    Plane unclaimed(count, fullPaint);
    for (const Layer& layer : splat.layers) {
        addPaint(unclaimed, layer, region, -1);
    }

    // From the top layer down, each rule takes its share of what is left. Rounding the running sum, rather
    // than each weight, makes the bytes add up and leaves an absent layer at zero.
    RuleInputs inputs(field, splat.frame, region);
    Plane claimed(count);
    std::vector<std::uint8_t> givenOut(count);
    for (std::size_t index = splat.layers.size() - 1; index > 0; --index) {
        const Layer& layer = splat.layers[index];
        const bool painted = addPaint(claimed, layer, region, 1);
        if (layer.rule.placement == Placement::Rules) {
            const Plane cover = inputs.cover(layer.rule);
            for (std::size_t i = 0; i < count; ++i) {
                const float share = unclaimed[i] * cover[i];
                claimed[i] += share;
                unclaimed[i] -= share;
            }
        } else if (!painted) {
            continue;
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
    m_layers[0] = std::move(givenOut);
}

std::vector<double> weightsAt(const HeightField& field, const Splat& splat, dvec2 world)
{
    const TileWeights weights(field, splat, {splat.frame.nearestSample(world), {1, 1}});
    std::vector<double> shares(splat.layers.size());
    for (std::size_t index = 0; index < shares.size(); ++index) {
        shares[index] = weights.layer(index).empty() ? 0 : weights.layer(index)[0] / 255.0;
    }
    return shares;
}

std::vector<Raster<Rgba8>> splatmaps(const HeightField& field, const Splat& splat, const Progress& progress)
{
    std::vector<Raster<Rgba8>> maps(runCount(splat.layers.size(), 4));
    std::ranges::generate(maps, [&] { return Raster<Rgba8>(splat.frame.size, Rgba8(0)); });
    const std::vector<ivec2> tiles = allTiles(splat.frame.size);
    const auto fillTile = [&](int tile) {
        static constexpr std::array<std::uint8_t, tileArea> absent{};
        const Region region = tileRegion(tiles[tile], splat.frame.size);
        const TileWeights weights(field, splat, region);
        const auto plane = [&](std::size_t index) {
            return index < splat.layers.size() && !weights.layer(index).empty() ? weights.layer(index).data()
                                                                                : absent.data();
        };
        for (std::size_t map = 0; map < maps.size(); ++map) {
            const std::array planes{plane(4 * map), plane(4 * map + 1), plane(4 * map + 2),
                                    plane(4 * map + 3)};
            for (int y = 0, i = 0; y < region.size.y; ++y) {
                Rgba8* __restrict out = &maps[map](region.origin.x, region.origin.y + y);
                for (int x = 0; x < region.size.x; ++x, ++i) {
                    out[x] = {planes[0][i], planes[1][i], planes[2][i], planes[3][i]};
                }
            }
        }
    };
    parallelFor(static_cast<int>(tiles.size()), fillTile, progress);
    return maps;
}

} // namespace imprint

#include "renderer/scene/scene_update.h"

#include "model/splat/surfaces.h"
#include "model/splat/weights.h"
#include "renderer/scene/surface_map.h"

#include <set>

namespace imprint {
namespace {

SceneUpdate::WeightTile strongestFour(const Project& project, Region region)
{
    const TileWeights weights(project.terrain->field, project.splat, region);
    std::vector<std::uint32_t> present;
    for (std::uint32_t layer = 0; layer < project.splat.layers.size(); ++layer) {
        const std::span<const std::uint8_t> plane = weights.layer(layer);
        if (!plane.empty() && std::ranges::max(plane) > 0) {
            present.push_back(layer);
        }
    }

    Raster<glm::uvec2> texels(region.size, glm::uvec2(0));
    const std::span<glm::uvec2> out = texels.values();
    for (std::size_t rank = 0; rank < present.size(); ++rank) {
        const std::uint32_t layer = present[rank];
        const std::span<const std::uint8_t> plane = weights.layer(layer);
        if (rank < 4) {
            for (std::size_t i = 0; i < out.size(); ++i) {
                out[i] |= glm::uvec2(layer, plane[i]) << static_cast<unsigned>(8 * rank);
            }
            continue;
        }
        for (std::size_t i = 0; i < out.size(); ++i) {
            const auto weightAt = [&](unsigned shift) { return out[i].y >> shift & 255U; };
            const unsigned weakest = std::ranges::min({0U, 8U, 16U, 24U}, {}, weightAt);
            if (plane[i] > weightAt(weakest)) {
                out[i] = (out[i] & ~(255U << weakest)) | glm::uvec2(layer, plane[i]) << weakest;
            }
        }
    }
    return {region.origin, std::move(texels)};
}

std::vector<ivec2> staleTiles(const std::optional<Project>& before, const Project& after)
{
    const bool onlyPaintDiffers =
        before && before->terrain == after.terrain && before->splat.frame == after.splat.frame &&
        std::ranges::equal(before->splat.layers, after.splat.layers, {}, &Layer::rule, &Layer::rule);
    if (!onlyPaintDiffers) {
        return allTiles(after.splat.frame.size);
    }
    std::set<std::pair<int, int>> repainted;
    for (std::size_t layer = 0; layer < after.splat.layers.size(); ++layer) {
        for (const ivec2 tile :
             after.splat.layers[layer].paint.differingTiles(before->splat.layers[layer].paint)) {
            repainted.emplace(tile.x, tile.y);
        }
    }
    std::vector<ivec2> tiles;
    std::ranges::transform(repainted, std::back_inserter(tiles),
                           [](auto tile) { return ivec2(tile.first, tile.second); });
    return tiles;
}

} // namespace

std::uint32_t layerSlots(const Project& project)
{
    constexpr std::size_t step = 8;
    return static_cast<std::uint32_t>(runCount(project.splat.layers.size(), step) * step);
}

SceneUpdatePtr prepareScene(const std::optional<Project>& before, const Project& after,
                            const Progress& progress)
{
    SceneUpdate update{after};
    const HeightField& field = after.terrain->field;
    if (!before || before->terrain != after.terrain) {
        update.pyramid = std::make_shared<const HeightPyramid>(field.heights);
    }
    if (update.pyramid || before->environment.toSun() != after.environment.toSun()) {
        update.surface = mipChain(surfaceMap(field, after.environment.toSun()));
    }

    if (update.pyramid || before->waters != after.waters) {
        update.water =
            after.waters.empty() ? nullptr : std::make_shared<const WaterSurface>(WaterSurface::of(after));
    }
    const bool sameSlots = before && layerSlots(*before) == layerSlots(after);
    for (std::uint32_t index = 0; index < after.splat.layers.size(); ++index) {
        const LayerTextures& textures = after.splat.layers[index].textures;
        if (!sameSlots || index >= before->splat.layers.size() ||
            before->splat.layers[index].textures != textures) {
            progress.report(0);
            SurfaceImages images = surfaceImages(textures);
            const ivec2 size(SceneUpdate::textureSide);
            update.layers.push_back({index, mipChain(resizedColors(std::move(images.albedo), size)),
                                     mipChain(resizedColors(std::move(images.normal), size))});
        }
    }

    const std::vector<ivec2> tiles = staleTiles(before, after);
    update.weights.resize(tiles.size());
    const auto fillTile = [&](int i) {
        update.weights[i] = strongestFour(after, tileRegion(tiles[i], after.splat.frame.size));
    };
    parallelFor(static_cast<int>(tiles.size()), fillTile, progress);
    return std::make_shared<const SceneUpdate>(std::move(update));
}

} // namespace imprint

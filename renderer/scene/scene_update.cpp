#include "renderer/scene/scene_update.h"

#include "model/splat/layer_textures.h"
#include "model/terrain/placed_mesh.h"
#include "renderer/scene/surface_map.h"

namespace imprint {
namespace {

/// As source_mesh.vert reads them.
std::vector<float> cornersOf(const Terrain& terrain)
{
    std::vector<std::string> notes;
    const PlacedMesh mesh(*terrain.source.mesh, terrain.options, notes);
    std::vector<float> numbers;
    numbers.reserve(15 * mesh.triangles().size());
    for (std::size_t triangle = 0; triangle < mesh.triangles().size(); ++triangle) {
        const std::array<dvec3, 3> corners = mesh.corners(triangle);
        const std::array<dvec2, 3> uvs =
            mesh.uvTriangles().empty() ? std::array<dvec2, 3>{} : mesh.uvs(triangle);
        for (int corner = 0; corner < 3; ++corner) {
            const vec2 onGrid = planar(corners[corner]) - terrain.field.frame.min;
            const vec2 uv = uvs[corner];
            numbers.insert(numbers.end(),
                           {onGrid.x, static_cast<float>(corners[corner].y), onGrid.y, uv.x, uv.y});
        }
    }
    return numbers;
}

} // namespace

std::uint32_t layerSlots(const Project& project)
{
    constexpr std::size_t step = 8;
    return static_cast<std::uint32_t>(runCount(project.splat.layers.size(), step) * step);
}

SceneUpdatePtr prepareScene(const std::optional<Project>& before, const Project& after,
                            const Progress& progress, const SceneRequest& request)
{
    SceneUpdate update{after};
    const HeightField& field = after.terrain->field;
    if (!before || before->terrain != after.terrain) {
        update.pyramid = std::make_shared<const HeightPyramid>(field.heights);
    }
    if (update.pyramid || before->environment.toSun() != after.environment.toSun()) {
        update.surface = mipChain(
            surfaceMap(field, after.environment.toSun(), request.savesMemory ? 4097 : limits::gridSide));
    }

    if (update.pyramid || before->waters != after.waters) {
        update.water =
            after.waters.empty() ? nullptr : std::make_shared<const WaterSurface>(WaterSurface::of(after));
    }
    update.textureSide = request.savesMemory && layerSlots(after) > 8 ? 512 : 1024;
    const bool sameSlots = before && layerSlots(*before) == layerSlots(after);
    for (std::uint32_t index = 0; index < after.splat.layers.size(); ++index) {
        const LayerTextures& textures = after.splat.layers[index].textures;
        if (!sameSlots || index >= before->splat.layers.size() ||
            before->splat.layers[index].textures != textures) {
            progress.report(0);
            LayerImages images = layerImages(textures, update.textureSide);
            update.layers.push_back(
                {index, mipChain(std::move(images.albedo)), mipChain(std::move(images.normal))});
        }
    }
    if (showsMesh(after) && (update.pyramid || !showsMesh(*before))) {
        update.meshCorners = cornersOf(*after.terrain);
    }
    update.weights = prepareWeights(before, after, request.scope, request.band, progress);
    return std::make_shared<const SceneUpdate>(std::move(update));
}

} // namespace imprint

#include "model/terrain/terrain.h"

#include "model/core/text.h"
#include "model/core/translation.h"
#include "model/io/image_reader.h"
#include "model/io/mesh_reader.h"
#include "model/terrain/image_terrain.h"
#include "model/terrain/mesh_terrain.h"

namespace imprint {
namespace {

Terrain terrainFromFile(const EmbeddedFile& file, const ImportOptions& options, const Progress& progress)
{
    ByteOrder order = options.byteOrder;
    const bool isRaw = isRawFile(toPath(file.name)) && !file.bytes.empty();
    Terrain terrain = terrainFromImage(isRaw ? decodeRaw(file.bytes, options.rawWidth, order)
                                             : readImage(file, Channels::First),
                                       options, progress);
    if (order == ByteOrder::Big && options.byteOrder == ByteOrder::Auto) {
        terrain.notes.emplace_back(translated("Byte order: big-endian, since little-endian gives noise."));
    }
    return terrain;
}

} // namespace

std::string TerrainSource::fileName() const
{
    if (mesh) {
        return mesh->fileName;
    }
    return image ? image->name : "";
}

std::vector<std::string> terrainExtensions()
{
    std::vector<std::string> extensions = meshExtensions();
    std::ranges::copy(imageExtensions(), std::back_inserter(extensions));
    return extensions;
}

bool isTerrainFile(const Path& path)
{
    return hasExtension(path, terrainExtensions());
}

bool isMeshFile(const Path& path)
{
    return hasExtension(path, meshExtensions());
}

TerrainSource readSource(const Path& path, const Progress& progress)
{
    if (isMeshFile(path)) {
        return {.mesh = std::make_shared<const Mesh>(readMesh(path, progress)),
                .path = std::filesystem::absolute(path)};
    }
    if (isTerrainFile(path)) {
        return {.image = embedFile(path), .path = std::filesystem::absolute(path)};
    }
    throw Error("not a kind of terrain file that Imprint reads (meshes: {}; heightmaps: {})",
                commaList(meshExtensions()), commaList(imageExtensions()));
}

TerrainPtr importTerrain(const Path& path, const ImportOptions& options, const Progress& progress)
{
    return withSubject(toText(path), [&] {
        return buildTerrain(readSource(path, progress.slice(0, 0.6)), options, progress.slice(0.6, 1));
    });
}

TerrainPtr buildTerrain(const TerrainSource& source, const ImportOptions& options, const Progress& progress)
{
    Terrain terrain = source.mesh ? terrainFromMesh(*source.mesh, options, progress)
                                  : terrainFromFile(*source.image, options, progress);
    terrain.source = source;
    return std::make_shared<const Terrain>(std::move(terrain));
}

TerrainPtr flatTerrain(dvec2 size, std::optional<int> resolution)
{
    const GridFrame frame = GridFrame::covering(-size / 2.0, size / 2.0, resolution.value_or(513));
    return std::make_shared<const Terrain>(terrainOf({frame, Raster<float>(frame.size)}));
}

Terrain terrainOf(HeightField field)
{
    const auto [low, high] = std::ranges::minmax(field.heights.values());
    const Bounds bounds{{field.frame.min.x, low, field.frame.min.y},
                        {field.frame.max.x, high, field.frame.max.y}};
    return {.field = std::move(field), .bounds = bounds};
}

} // namespace imprint

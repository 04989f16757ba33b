#pragma once

#include "model/core/tiled_grid.h"
#include "model/io/files.h"
#include "model/io/mesh.h"
#include "model/terrain/height_field.h"
#include "model/terrain/import_options.h"

namespace imprint {

/// What a terrain was made from: at most one of the two.
struct TerrainSource {
    std::shared_ptr<const Mesh> mesh;
    EmbeddedFilePtr image;
    Path path; // where it was read from, for reloading

    /// Empty for a flat or generated terrain.
    std::string fileName() const;

    bool operator==(const TerrainSource&) const = default;
};

/// Immutable once built; projects share it.
struct Terrain {
    HeightField field;
    Bounds bounds; // a mesh's include what lies under its top surface
    TerrainSource source;
    ImportOptions options;          // with the defaults that were taken filled in
    std::vector<std::string> notes; // what the import chose or found, for the user

    // Set if it is sculpted: `field` then holds the heights of the first plus the second, in m.
    std::shared_ptr<const Terrain> imported;
    TiledGrid<float> offsets;
};
using TerrainPtr = std::shared_ptr<const Terrain>;

/// Extensions that importTerrain() takes, with their dots.
std::vector<std::string> terrainExtensions();

/// These go by the extension.
bool isTerrainFile(const Path& path);
bool isMeshFile(const Path& path);

TerrainSource readSource(const Path& path, const Progress& progress = {});
TerrainPtr importTerrain(const Path& path, const ImportOptions& options, const Progress& progress = {});

/// Builds a terrain from a source that has already been read.
TerrainPtr buildTerrain(const TerrainSource& source, const ImportOptions& options,
                        const Progress& progress = {});

/// Level ground at Y = 0, centred on the origin.
TerrainPtr flatTerrain(dvec2 size, std::optional<int> resolution = {});

/// Wraps heights that come from no file.
Terrain terrainOf(HeightField field);

} // namespace imprint

#include "model/project/terrain_archive.h"

#include "model/core/limits.h"
#include "model/io/packing.h"
#include "model/terrain/voids.h"

#include <glm/gtc/type_ptr.hpp>

namespace imprint {
namespace {

constexpr const char* heightsEntry = "terrain/heights";
constexpr const char* solidEntry = "terrain/solid";
constexpr PackLayout heightsLayout{4, 1};
constexpr PackLayout solidLayout{1, 1};

/// Calls `visit(entry, array, layout)` for each of a mesh's arrays. Quads come as two triangles, so a
/// triangle is predicted from the one two before it.
template <class AnyMesh, class Visit>
void forEachArray(AnyMesh& mesh, const Visit& visit)
{
    visit("mesh/positions", mesh.positions, PackLayout{4, 3});
    visit("mesh/triangles", mesh.triangles, PackLayout{4, 6});
    visit("mesh/uvs", mesh.uvs, PackLayout{4, 2});
    visit("mesh/uv_triangles", mesh.uvTriangles, PackLayout{4, 6});
}

dvec3 vectorAt(const Json& object, const char* key)
{
    return glm::make_vec3(listAt(object, key).get<std::array<double, 3>>().data());
}

Json writeMesh(ArchiveWriter& archive, const Mesh& mesh, const Progress& progress)
{
    double done = 0;
    forEachArray(mesh, [&](const char* entry, const auto& array, PackLayout layout) {
        archive.add(entry, pack(std::as_bytes(std::span(array)), layout, progress.slice(done, done + 0.25)));
        done += 0.25;
    });
    Json json{{"name", mesh.fileName}, {"origin", vectorToJson(mesh.origin)}, {"parts", Json::array()}};
    if (mesh.unit) {
        json["unit"] = *mesh.unit;
    }
    if (const auto& axes = mesh.axes) {
        json["axes"] = {{"x", vectorToJson((*axes)[0])},
                        {"y", vectorToJson((*axes)[1])},
                        {"z", vectorToJson((*axes)[2])}};
    }
    for (const MeshPart& part : mesh.parts) {
        json["parts"].push_back({{"name", part.name}, {"first_triangle", part.firstTriangle}});
    }
    return json;
}

Mesh readMeshEntries(const ArchiveReader& archive, const Json& json)
{
    Mesh mesh{.fileName = textAt(json, "name"), .origin = vectorAt(json, "origin")};
    if (json.contains("unit")) {
        mesh.unit = json["unit"].get<double>();
    }
    if (json.contains("axes")) {
        mesh.axes = {vectorAt(json["axes"], "x"), vectorAt(json["axes"], "y"), vectorAt(json["axes"], "z")};
    }
    mesh.parts = readList(json, "parts", [](const Json& part) {
        return MeshPart{textAt(part, "name"), memberAt(part, "first_triangle").get<std::size_t>()};
    });
    forEachArray(mesh, [&](const char* entry, auto& array, PackLayout layout) {
        const Bytes packed = archive.read(entry);
        const std::size_t count = unpackedSize(packed) / sizeof(array[0]);
        if (count > 3 * limits::triangles) {
            throw Error("the project is damaged: '{}' claims {} items", entry, count);
        }
        array.resize(count);
        unpack(packed, layout, std::as_writable_bytes(std::span(array)));
    });
    checkMesh(mesh);
    return mesh;
}

template <class T>
Raster<T> readRaster(const ArchiveReader& archive, const char* entry, ivec2 size, PackLayout layout)
{
    Raster<T> raster(size);
    unpack(archive.read(entry), layout, std::as_writable_bytes(raster.values()));
    return raster;
}

} // namespace

Json writeTerrain(ArchiveWriter& archive, const Terrain& terrain, const Progress& progress)
{
    const HeightField& field = terrain.field;
    archive.add(heightsEntry,
                pack(std::as_bytes(field.heights.values()), heightsLayout, progress.slice(0, 0.5)));
    if (!field.solid.empty()) {
        archive.add(solidEntry, pack(std::as_bytes(field.solid.values()), solidLayout));
    }
    const Mesh* mesh = terrain.source.mesh.get();
    return {{"size", vectorToJson(field.frame.size)},
            {"min", vectorToJson(terrain.bounds.min)},
            {"max", vectorToJson(terrain.bounds.max)},
            {"holes", !field.solid.empty()},
            {"options", paramsToJson(importParams(), terrain.options)},
            {"notes", terrain.notes},
            {"image", writeEmbedded(archive, "terrain/source", terrain.source.image)},
            {"mesh", mesh ? writeMesh(archive, *mesh, progress.slice(0.5, 1)) : Json()}};
}

TerrainPtr readTerrain(const ArchiveReader& archive, const Json& json)
{
    Terrain terrain{.bounds = {vectorAt(json, "min"), vectorAt(json, "max")},
                    .source = {.image = readEmbedded(archive, memberAt(json, "image"))},
                    .options = paramsFromJson(importParams(), memberAt(json, "options")),
                    .notes = listAt(json, "notes").get<std::vector<std::string>>()};
    HeightField& field = terrain.field;
    field.frame = {planar(terrain.bounds.min), planar(terrain.bounds.max), gridSizeAt(json)};
    field.heights = readRaster<float>(archive, heightsEntry, field.frame.size, heightsLayout);
    if (std::min(field.frame.extent().x, field.frame.extent().y) <= 0 || countVoids(field.heights) > 0) {
        throw Error("the project is damaged: its terrain has no area, or heights that are not numbers");
    }
    if (memberAt(json, "holes").get<bool>()) {
        field.solid = readRaster<std::uint8_t>(archive, solidEntry, field.frame.size, solidLayout);
    }
    if (!memberAt(json, "mesh").is_null()) {
        terrain.source.mesh = std::make_shared<const Mesh>(readMeshEntries(archive, json["mesh"]));
    }
    return std::make_shared<const Terrain>(std::move(terrain));
}

} // namespace imprint

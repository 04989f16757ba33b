#include "model/project/splat_archive.h"

#include "model/core/limits.h"
#include "model/io/packing.h"

namespace imprint {
namespace {

constexpr PackLayout paintLayout{2, 1};

std::string entryName(std::size_t layer, const char* part)
{
    return fmt::format("layers/{}/{}", layer, part);
}

} // namespace

Json writeSplat(ArchiveWriter& archive, const Splat& splat, const Progress& progress)
{
    Json layers = Json::array();
    for (const Layer& layer : splat.layers) {
        const std::size_t index = layers.size();
        progress.report(static_cast<double>(index) / static_cast<double>(splat.layers.size()));
        Json json = paramsToJson(layerParams(), layer, {{"name", layer.name}});
        json["albedo"] = writeEmbedded(archive, entryName(index, "albedo"), layer.textures.albedo);
        json["normal"] = writeEmbedded(archive, entryName(index, "normal"), layer.textures.normal);
        writeTiles(archive, fmt::format("layers/{}", index), layer.paint, paintLayout);
        layers.push_back(std::move(json));
    }
    return {{"size", vectorToJson(splat.frame.size)}, {"layers", std::move(layers)}};
}

Splat readSplat(const ArchiveReader& archive, const Json& json, const GridFrame& terrainFrame)
{
    Splat splat{{terrainFrame.min, terrainFrame.max, gridSizeAt(json)}};
    std::size_t index = 0;
    splat.layers = readList(json, "layers", [&](const Json& item) {
        Layer layer = paramsFromJson(layerParams(), item, {"name", "albedo", "normal"});
        layer.name = textAt(item, "name");
        layer.textures.albedo = readEmbedded(archive, memberAt(item, "albedo"));
        layer.textures.normal = readEmbedded(archive, memberAt(item, "normal"));
        layer.paint = readTiles<std::uint16_t>(archive, fmt::format("layers/{}", index++), splat.frame.size,
                                               paintLayout);
        return layer;
    });
    checkLayers(splat.layers);
    return splat;
}

} // namespace imprint

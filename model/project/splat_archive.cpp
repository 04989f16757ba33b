#include "model/project/splat_archive.h"

#include "model/core/limits.h"
#include "model/io/packing.h"
#include "model/splat/texture_files.h"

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
        for (const TextureSlot& slot : textureSlots()) {
            json[slot.key] = writeEmbedded(archive, entryName(index, slot.key), layer.textures.*slot.member);
        }
        json["paths"] = pathsToJson(layer.paths);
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
        Layer layer = paramsFromJson(layerParams(), item,
                                     {"name", "paths", "albedo", "normal", "height_map", "roughness"});
        layer.name = textAt(item, "name");
        for (const TextureSlot& slot : textureSlots()) {
            layer.textures.*slot.member = readEmbedded(archive, item.value(slot.key, Json()));
        }
        if (item.contains("paths")) {
            layer.paths = pathsFromJson(item);
        }
        layer.paint = readTiles<std::uint16_t>(archive, fmt::format("layers/{}", index++), splat.frame.size,
                                               paintLayout);
        return layer;
    });
    checkLayers(splat.layers);
    return splat;
}

} // namespace imprint

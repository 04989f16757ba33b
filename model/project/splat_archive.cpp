#include "model/project/splat_archive.h"

#include "model/core/limits.h"
#include "model/io/packing.h"

namespace imprint {
namespace {

constexpr PackLayout positionsLayout{4, 2};
constexpr PackLayout paintLayout{2, 1};

std::string entryName(std::size_t layer, const char* part)
{
    return fmt::format("layers/{}/{}", layer, part);
}

void writePaint(ArchiveWriter& archive, std::size_t layer, const PaintGrid& paint)
{
    const std::vector<ivec2> positions = paint.storedTiles();
    std::vector<PaintGrid::Tile> tiles;
    tiles.reserve(positions.size());
    for (const ivec2 at : positions) {
        tiles.push_back(*paint.tile(at));
    }
    archive.add(entryName(layer, "tiles"), pack(std::as_bytes(std::span(positions)), positionsLayout));
    archive.add(entryName(layer, "paint"), pack(std::as_bytes(std::span(tiles)), paintLayout));
}

PaintGrid readPaint(const ArchiveReader& archive, std::size_t layer, ivec2 gridSize)
{
    const ivec2 lastTile = (gridSize - 1) / tileSide;
    const Bytes packedPositions = archive.read(entryName(layer, "tiles"));
    const auto mostTiles = static_cast<std::size_t>(lastTile.x + 1) * (lastTile.y + 1);
    std::vector<ivec2> positions(std::min(unpackedSize(packedPositions) / sizeof(ivec2), mostTiles));
    unpack(packedPositions, positionsLayout, std::as_writable_bytes(std::span(positions)));
    std::vector<PaintGrid::Tile> tiles(positions.size());
    unpack(archive.read(entryName(layer, "paint")), paintLayout, std::as_writable_bytes(std::span(tiles)));

    PaintGrid paint;
    for (std::size_t i = 0; i < tiles.size(); ++i) {
        if (glm::clamp(positions[i], ivec2(0), lastTile) != positions[i]) {
            throw Error("the project is damaged: paint lies outside the splatmap");
        }
        paint.setTile(positions[i], PaintGrid::share(tiles[i]));
    }
    return paint;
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
        writePaint(archive, index, layer.paint);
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
        layer.paint = readPaint(archive, index++, splat.frame.size);
        return layer;
    });
    checkLayers(splat.layers);
    return splat;
}

} // namespace imprint

#pragma once

#include "model/core/tiled_grid.h"
#include "model/io/archive.h"
#include "model/io/json_file.h"
#include "model/io/packing.h"

namespace imprint {

/// The member "size" of a grid, within the limits.
ivec2 gridSizeAt(const Json& object);

constexpr PackLayout positionsLayout{4, 2};

/// Stores a sparse grid as two entries under `folder`: where its tiles are, and their values.
template <class T>
void writeTiles(ArchiveWriter& archive, const std::string& folder, const TiledGrid<T>& paint,
                PackLayout layout)
{
    const std::vector<ivec2> positions = paint.storedTiles();
    std::vector<typename TiledGrid<T>::Tile> tiles;
    tiles.reserve(positions.size());
    for (const ivec2 at : positions) {
        tiles.push_back(*paint.tile(at));
    }
    archive.add(folder + "/tiles", pack(std::as_bytes(std::span(positions)), positionsLayout));
    archive.add(folder + "/paint", pack(std::as_bytes(std::span(tiles)), layout));
}

template <class T>
TiledGrid<T> readTiles(const ArchiveReader& archive, const std::string& folder, ivec2 gridSize,
                       PackLayout layout)
{
    const ivec2 lastTile = (gridSize - 1) / tileSide;
    const Bytes packedPositions = archive.read(folder + "/tiles");
    const auto mostTiles = static_cast<std::size_t>(lastTile.x + 1) * (lastTile.y + 1);
    std::vector<ivec2> positions(std::min(unpackedSize(packedPositions) / sizeof(ivec2), mostTiles));
    unpack(packedPositions, positionsLayout, std::as_writable_bytes(std::span(positions)));
    std::vector<typename TiledGrid<T>::Tile> tiles(positions.size());
    unpack(archive.read(folder + "/paint"), layout, std::as_writable_bytes(std::span(tiles)));

    TiledGrid<T> paint;
    typename TiledGrid<T>::TilePtr last;
    for (std::size_t i = 0; i < tiles.size(); ++i) {
        if (glm::clamp(positions[i], ivec2(0), lastTile) != positions[i]) {
            throw Error("the project is damaged: paint lies outside its grid");
        }
        last = i > 0 && tiles[i] == tiles[i - 1] ? last : TiledGrid<T>::share(tiles[i]); // as after a fill
        paint.setTile(positions[i], last);
    }
    return paint;
}

} // namespace imprint

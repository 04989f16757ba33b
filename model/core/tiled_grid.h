#pragma once

#include "model/core/grid_frame.h"
#include "model/core/parallel.h"

#include <array>
#include <memory>
#include <vector>

namespace imprint {

constexpr int tileSide = 64;
constexpr int tileArea = tileSide * tileSide;

/// The samples that `tile` covers in a grid of `gridSize`.
inline Region tileRegion(ivec2 tile, ivec2 gridSize)
{
    return {tile * tileSide, glm::min(gridSize - tile * tileSide, tileSide)};
}

/// The tiles that hold the samples from `first` to `last`, in row order.
inline std::vector<ivec2> tilesBetween(ivec2 first, ivec2 last)
{
    std::vector<ivec2> tiles;
    for (int y = first.y / tileSide; y <= last.y / tileSide; ++y) {
        for (int x = first.x / tileSide; x <= last.x / tileSide; ++x) {
            tiles.emplace_back(x, y);
        }
    }
    return tiles;
}

inline std::vector<ivec2> allTiles(ivec2 gridSize)
{
    return tilesBetween(ivec2(0), gridSize - 1);
}

/// A sparse grid of immutable tiles, zero wherever it has none. Copies share their tiles and their rows of
/// tiles, so a snapshot is cheap and may be read on another thread while the original changes.
template <class T>
class TiledGrid {
public:
    using Tile = std::array<T, tileArea>;
    using TilePtr = std::shared_ptr<const Tile>;

    /// Null where the grid is zero.
    const Tile* tile(ivec2 at) const
    {
        const Row* tiles = row(at.y);
        return tiles && at.x < std::ssize(*tiles) ? (*tiles)[at.x].get() : nullptr;
    }

    T operator()(int x, int y) const
    {
        const Tile* values = tile({x / tileSide, y / tileSide});
        return values ? (*values)[y % tileSide * tileSide + x % tileSide] : T{};
    }

    void setTile(ivec2 at, TilePtr values)
    {
        if (tile(at) == values.get()) {
            return;
        }
        auto tiles = row(at.y) ? std::make_shared<Row>(*row(at.y)) : std::make_shared<Row>();
        tiles->resize(std::max<std::size_t>(tiles->size(), at.x + 1));
        (*tiles)[at.x] = std::move(values);
        m_rows.resize(std::max<std::size_t>(m_rows.size(), at.y + 1));
        m_rows[at.y] = std::move(tiles);
    }

    /// Sets the samples of `tiles` to `value(sample)`, on all cores. That may read the grid as it was.
    template <class Value>
    void fill(const std::vector<ivec2>& tiles, ivec2 gridSize, const Value& value)
    {
        std::vector<TilePtr> made(tiles.size());
        parallelFor(static_cast<int>(tiles.size()), [&](int index) {
            const Region region = tileRegion(tiles[index], gridSize);
            Tile values{};
            for (int y = 0; y < region.size.y; ++y) {
                for (int x = 0; x < region.size.x; ++x) {
                    values[y * tileSide + x] = value(region.origin + ivec2(x, y));
                }
            }
            made[index] = share(values);
        });
        for (std::size_t index = 0; index < tiles.size(); ++index) {
            setTile(tiles[index], std::move(made[index]));
        }
    }

    bool hasTilesBetween(ivec2 first, ivec2 last) const
    {
        return !m_rows.empty() && std::ranges::any_of(tilesBetween(first, last),
                                                      [this](ivec2 at) { return tile(at) != nullptr; });
    }

    /// Null for a tile of zeros, which need not be stored.
    static TilePtr share(const Tile& values)
    {
        static constexpr Tile zeros{};
        return values == zeros ? nullptr : std::make_shared<const Tile>(values);
    }

    /// Where the two grids do not share a tile, in row order.
    std::vector<ivec2> differingTiles(const TiledGrid& other) const
    {
        std::vector<ivec2> differing;
        const auto length = [](const Row* tiles) { return tiles ? std::ssize(*tiles) : 0; };
        for (int y = 0; y < std::max(std::ssize(m_rows), std::ssize(other.m_rows)); ++y) {
            const auto width = row(y) == other.row(y) ? 0 : std::max(length(row(y)), length(other.row(y)));
            for (int x = 0; x < width; ++x) {
                if (tile({x, y}) != other.tile({x, y})) {
                    differing.emplace_back(x, y);
                }
            }
        }
        return differing;
    }

    std::vector<ivec2> storedTiles() const { return differingTiles({}); }
    bool empty() const { return storedTiles().empty(); }

    /// True when both share all their tiles; the values are not compared.
    bool operator==(const TiledGrid& other) const { return differingTiles(other).empty(); }

private:
    using Row = std::vector<TilePtr>;

    const Row* row(int y) const { return y < std::ssize(m_rows) ? m_rows[y].get() : nullptr; }

    std::vector<std::shared_ptr<const Row>> m_rows;
};

} // namespace imprint

#include "model/splat/splat_import.h"

#include "model/core/limits.h"
#include "model/core/text.h"
#include "model/io/image_reader.h"
#include "model/splat/paint_goal.h"

namespace imprint {
namespace {

PaintGrid gridOf(const Raster<float>& values, double fullScale)
{
    PaintGrid grid;
    grid.fill(allTiles(values.size()), values.size(),
              [&, scale = static_cast<float>(fullPaint / fullScale)](ivec2 at) {
                  const float value = values(at.x, at.y) * scale;
                  return static_cast<std::uint16_t>(
                      value > 0 ? roundPositive(std::min<float>(value, fullPaint)) : 0);
              });
    return grid;
}

/// Drops the channels that hold no layer.
void keepLayers(ImagePlanes& image)
{
    std::vector<Raster<float>>& planes = image.channels;
    const auto isAll = [](const Raster<float>& plane, double value) {
        return std::ranges::all_of(plane.values(), [&](float own) { return own == value; });
    };
    const bool isBlack = std::all_of(planes.begin(), planes.end() - 1,
                                     [&](const Raster<float>& plane) { return isAll(plane, 0); });
    if (planes.size() == 2 || (planes.size() == 4 && !isBlack && isAll(planes.back(), image.fullScale))) {
        planes.pop_back();
    }
    if (planes.size() == 3 && planes[0] == planes[1] && planes[0] == planes[2] &&
        !isAll(planes[0], planes[0](0, 0))) {
        planes.resize(1); // a mask that was saved in colour
    }
}

/// The longest name that `stem` holds.
std::string layerNamedIn(const std::string& stem, const Splat& splat)
{
    std::string best;
    for (const Layer& layer : splat.layers) {
        if (layer.name.size() > best.size() &&
            lowerCase(stem).find(lowerCase(layer.name)) != std::string::npos) {
            best = layer.name;
        }
    }
    return best;
}

/// At the texels of a whole tile, from 0 to 1; empty if it is 0 all over.
Plane sharesOf(const SplatChannel& channel, ivec2 tile, ivec2 gridSize)
{
    const dvec2 scale = dvec2(channel.size - 1) / dvec2(gridSize - 1);
    if (!channel.values.hasTilesBetween(dvec2(tile * tileSide) * scale,
                                        ivec2(dvec2((tile + 1) * tileSide) * scale) + 1)) {
        return {};
    }
    Plane shares(tileArea);
    const auto valueAt = [&](int x, int y) { return static_cast<float>(channel.values(x, y)) / fullPaint; };
    for (int i = 0; i < tileArea; ++i) {
        const ivec2 at = glm::min(tile * tileSide + ivec2(i % tileSide, i / tileSide), gridSize - 1);
        shares[i] = channel.size == gridSize ? valueAt(at.x, at.y) : bilinear(dvec2(at) * scale, valueAt);
    }
    return shares;
}

std::vector<PaintGrid::TilePtr> importTile(const Splat& splat, const std::vector<SplatChannel>& channels,
                                           ivec2 tile, bool isWhole)
{
    std::vector<Plane> shares(splat.layers.size());
    Plane sum(tileArea);
    for (const SplatChannel& channel : channels) {
        if (const Plane own = channel.layer.empty() ? Plane() : sharesOf(channel, tile, splat.frame.size);
            !own.empty()) {
            Plane& plane = shares[splat.indexOf(channel.layer)];
            plane.resize(tileArea);
            std::ranges::transform(own, plane, plane.begin(), std::plus());
            std::ranges::transform(own, sum, sum.begin(), std::plus());
        }
    }
    for (Plane& plane : shares) {
        std::ranges::transform(plane, sum, plane.begin(),
                               [](float share, float all) { return all > 0 ? share / all : 0; });
    }
    std::array<float, tileArea> kept{};
    shares[0].resize(tileArea);
    for (int i = 0; i < tileArea; ++i) {
        shares[0][i] += sum[i] > 0 ? 0.0F : 1.0F;
        kept[i] = isWhole ? 0 : std::max(1 - sum[i], 0.0F);
    }
    return towardGoal(splat, tile, {paintOfShares(shares)}, kept);
}

} // namespace

std::vector<SplatChannel> readSplatChannels(const std::vector<Path>& files, const Splat& splat,
                                            const Progress& progress)
{
    std::vector<SplatChannel> channels;
    for (double done = 0; const Path& file : files) {
        progress.report(done++ / static_cast<double>(files.size()));
        ImagePlanes image = withSubject(toText(file), [&] { return readImage(*embedFile(file)); });
        keepLayers(image);
        const bool isMask = image.channels.size() == 1;
        for (std::size_t index = 0; index < image.channels.size(); ++index) {
            constexpr std::array names{"red", "green", "blue", "alpha"};
            channels.push_back({toText(file.filename()) + (isMask ? "" : ", " + translatedText(names[index])),
                                isMask ? layerNamedIn(toText(file.stem()), splat) : "", image.size(),
                                gridOf(image.channels[index], image.fullScale)});
        }
        if (channels.size() > limits::layers) {
            throw Error("{}: the images hold more than {} layers", toText(file), limits::layers);
        }
        if (isMask && channels.back().layer.empty() &&
            (files.size() == 1 || channels.size() > splat.layers.size())) {
            channels.back().layer = toText(file.stem());
        }
    }
    Splat named = splat;
    const auto isTaken = [&](const Layer& layer) {
        return std::ranges::count(channels, layer.name, &SplatChannel::layer) != 0;
    };
    for (SplatChannel& channel : channels) {
        if (channel.layer.empty()) {
            if (std::ranges::all_of(named.layers, isTaken)) {
                named.layers.push_back({named.freeName("layer")});
            }
            channel.layer = std::ranges::find_if_not(named.layers, isTaken)->name;
        }
    }
    return channels;
}

Splat withChannels(Splat splat, const std::vector<SplatChannel>& channels, const Progress& progress)
{
    const bool isWhole = std::ranges::count(channels, splat.layers.front().name, &SplatChannel::layer) != 0;
    if (isWhole) {
        splat.frame.size = glm::max(
            std::ranges::max(channels, {}, [](const SplatChannel& channel) { return area(channel.size); })
                .size,
            2);
        for (Layer& layer : splat.layers) {
            layer.paint = {};
        }
    }
    for (const SplatChannel& channel : channels) {
        if (!channel.layer.empty() && !splat.find(channel.layer)) {
            splat.layers.push_back(makeLayer(channel.layer, splat.layers.size()));
            splat.layers.back().rule.placement = Placement::PaintOnly;
        }
    }
    checkLayers(splat.layers);
    splat.repaint(
        allTiles(splat.frame.size), [&](ivec2 tile) { return importTile(splat, channels, tile, isWhole); },
        progress);
    return splat;
}

} // namespace imprint

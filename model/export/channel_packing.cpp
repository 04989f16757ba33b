#include "model/export/channel_packing.h"

#include "model/core/text.h"
#include "model/export/splatmap_files.h"
#include "model/splat/weights.h"
#include "model/water/water_map.h"

#include <QStringList>

#include <set>

namespace imprint {
namespace {

using Channel = Raster<std::uint8_t>;

Channel weightsOf(const ExportJob& job, std::size_t layer, ivec2 size)
{
    const WeightImage weights = topDownWeights(job.land, job.project.splat, size);

    Channel channel(size);
    const auto fillTile = [&](Region region, const TileWeights& planes) {
        for (int i = 0; const std::uint8_t weight : planes.layer(layer)) {
            const ivec2 at = region.at(i++);
            channel(at.x, at.y) = weight;
        }
    };
    weights.forEachTile(fillTile, job.progress);
    return channel;
}

Channel channelOf(const ExportJob& job, const std::string& source, ivec2 size)
{
    if (const std::optional<std::size_t> layer = job.project.splat.find(source)) {
        return weightsOf(job, *layer, size);
    }
    const HeightField& field = job.project.terrain->field;
    const WaterMap water(job.project.terrain, job.project.waters);
    const std::map<std::string, std::function<double(dvec2)>> shares{
        {"0", [](dvec2) { return 0; }},
        {"1", [](dvec2) { return 1; }},
        {"height", [&](dvec2 at) { return (field.heightAt(at) - job.lowest()) / job.heightRange(); }},
        {"slope",
         [&](dvec2 at) {
             const ivec2 sample = field.frame.nearestSample(at);
             return glm::degrees(std::atan(glm::length(field.gradient(sample.x, sample.y)))) / 90;
         }},
        {"solid",
         [&](dvec2 at) { return field.isSolidAt(glm::clamp(at, field.frame.min, field.frame.max)); }},
        {"water", [&](dvec2 at) { return water.at(at).depth() > 0; }}};
    const auto share = shares.find(lowerCase(source));
    if (share == shares.end()) {
        throw Error("export.pack: '{}' is neither a layer nor one of height, slope, solid, water, 0 and 1",
                    source);
    }
    const GridFrame frame{field.frame.min, field.frame.max, size};
    return Channel::generate(
        size, [&](int x, int y) { return toByte(static_cast<float>(share->second(frame.toWorld({x, y})))); });
}

} // namespace

void writePackedMaps(ExportJob& job)
{
    const ivec2 size = job.wholeSizeOf(job.tileSizeOf(job.project.splat.frame.size));
    for (int index = 0; const std::vector<std::string>& sources : packedMapsOf(job.project.exporting.pack)) {
        Raster<Rgba8> map(size, Rgba8(0, 0, 0, 255));
        for (int channel = 0; const std::string& source : sources) {
            const Channel values = channelOf(job, source, size);
            for (std::size_t i = 0; i < area(size); ++i) {
                map.values()[i][channel] = values.values()[i];
            }
            ++channel;
        }
        addDataMap(job, fmt::format("packed_{}", index++), map);
    }
}

} // namespace imprint

#include "model/terrain/image_terrain.h"

#include "model/core/limits.h"
#include "model/core/translation.h"
#include "model/terrain/voids.h"

namespace imprint {
namespace {

/// The file's own mark for a void, and those that GIS programs use without saying so.
void markVoids(ImagePlanes& image)
{
    const std::span<float> values = image.channels.front().values();
    constexpr float usualMark = -9999; // also a depth of the sea, though never one far below all others
    const bool isDeepSea = image.fullScale != 1 || std::ranges::any_of(values, [](float value) {
                               return value > usualMark && value < usualMark + 1000;
                           });
    const float lowest = isDeepSea ? -32767 : usualMark;
    const bool isMeasured = image.geo || image.fullScale == 1;
    for (float& value : values.first(isMeasured || image.noData ? values.size() : 0)) {
        const bool isMark =
            value == lowest || value == -32767 || value == -32768 || value == -99999 || value == image.noData;
        value = isMark || std::abs(value) > 1e30F ? std::nanf("") : value;
    }
}

void chooseSize(const ImagePlanes& image, ImportOptions& options, std::vector<std::string>& notes)
{
    const dvec2 cells = dvec2(image.size() - 1) * (image.geo ? image.geo->cell : dvec2(1));
    if (!options.width && !options.depth) {
        notes.push_back(translated("Size: {:g} x {:g} m, {}.", cells.x, cells.y,
                                   image.geo ? translatedText("as the file says")
                                             : translatedText("at 1 m a pixel, since none was given")));
    }
    options.width = options.width.value_or(options.depth.value_or(cells.y) * cells.x / cells.y);
    options.depth = options.depth.value_or(*options.width * cells.y / cells.x);
}

void chooseHeights(const ImagePlanes& image, ImportOptions& options, std::vector<std::string>& notes)
{
    if (options.heightMin && options.heightMax) {
        return;
    }
    const auto [low, high] = std::ranges::minmax(image.channels.front().values());
    if (image.geo) {
        options.heightMin = options.heightMin.value_or(image.geo->heightOffset);
        options.heightMax =
            options.heightMax.value_or(*options.heightMin + image.fullScale * image.geo->heightUnit);
        notes.push_back(translated("Heights: the values, {:g} to {:g}, are in units of {:g} m.", low, high,
                                   image.geo->heightUnit));
        return;
    }
    const bool inMetres =
        image.fullScale == 1 && (low < -0.05 || high > 1.05); // filters overshoot 0..1 a little
    const double usualRelief = std::max(*options.width, *options.depth) / 8;
    const double span = inMetres ? 1 : usualRelief;
    options.heightMin = options.heightMin.value_or(0);
    options.heightMax = options.heightMax.value_or(*options.heightMin + span);
    notes.push_back(
        inMetres ? translated("Heights: the values, {:g} to {:g}, are taken as metres.", low, high)
                 : translated("Heights: 0 to {:g} stands for {:g} to {:g} m, since no range was given.",
                              image.fullScale, *options.heightMin, *options.heightMax));
}

} // namespace

Terrain terrainFromImage(ImagePlanes image, ImportOptions options, const Progress& progress)
{
    Raster<float>& values = image.channels.front();
    const ivec2 pixels = values.size();
    if (std::min(pixels.x, pixels.y) < 2) {
        throw Error("a heightmap needs at least 2 x 2 pixels");
    }
    std::vector<std::string> notes;
    markVoids(image);
    if (options.southFirst != (image.geo && image.geo->southFirst)) {
        for (int y = 0; y < pixels.y / 2; ++y) {
            std::ranges::swap_ranges(values.row(y), values.row(pixels.y - 1 - y));
        }
    }
    const std::size_t voids = countVoids(values);
    if (voids == area(pixels)) {
        throw Error("the image holds no finite value");
    }
    if (voids > 0) {
        fillVoids(values);
        notes.push_back(
            translated("Voids: {} pixels had no value and were filled from their neighbours.", voids));
    }
    chooseSize(image, options, notes);
    chooseHeights(image, options, notes);

    options.resolution = options.resolution.value_or(std::max(pixels.x, pixels.y));
    const dvec2 half = options.scale * dvec2(*options.width, *options.depth) / 2.0;
    if (std::max(half.x, half.y) > limits::coordinate / 2 || std::min(half.x, half.y) < 0.005) {
        throw Error("a size of {:g} x {:g} m is out of range; give another", 2 * half.x, 2 * half.y);
    }
    const GridFrame frame{-half, half, GridFrame::covering({0, 0}, pixels - 1, *options.resolution).size};
    const dvec2 pixelsPerSample = dvec2(pixels - 1) / dvec2(frame.size - 1);
    const double base = options.scale * *options.heightMin;
    const double scale = (options.scale * *options.heightMax - base) / image.fullScale;
    const auto height = [&](int x, int y) {
        const float value =
            frame.size == pixels ? values(x, y) : interpolate(values, dvec2(x, y) * pixelsPerSample);
        return static_cast<float>(base + scale * value);
    };
    Terrain terrain = terrainOf({frame, Raster<float>::generate(frame.size, height, progress)});
    if (std::max(-terrain.bounds.min.y, terrain.bounds.max.y) > limits::coordinate) {
        throw Error("the heights reach past {:g} m; give their range", limits::coordinate);
    }
    terrain.options = options;
    terrain.notes = std::move(notes);
    return terrain;
}

} // namespace imprint

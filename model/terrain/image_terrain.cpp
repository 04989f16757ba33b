#include "model/terrain/image_terrain.h"

#include "model/core/limits.h"
#include "model/terrain/voids.h"

namespace imprint {
namespace {

void chooseSize(ivec2 pixels, ImportOptions& options, std::vector<std::string>& notes)
{
    const dvec2 cells(pixels - 1);
    if (!options.width && !options.depth) {
        notes.push_back(
            fmt::format("Size: {} x {} m, at 1 m a pixel, since none was given.", cells.x, cells.y));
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
    const bool inMetres =
        image.fullScale == 1 && (low < -0.05 || high > 1.05); // filters overshoot 0..1 a little
    const double usualRelief = std::max(*options.width, *options.depth) / 8;
    const double span = inMetres ? 1 : usualRelief;
    options.heightMin = options.heightMin.value_or(0);
    options.heightMax = options.heightMax.value_or(*options.heightMin + span);
    notes.push_back(
        inMetres ? fmt::format("Heights: the values, {:g} to {:g}, are taken as metres.", low, high)
                 : fmt::format("Heights: 0 to {:g} stands for {:g} to {:g} m, since no range was given.",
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
    constexpr float noData = 1e30F; // GIS programs mark a void with the largest float
    std::ranges::replace_if(
        values.values(), [](float value) { return std::abs(value) > noData; }, std::nanf(""));
    const std::size_t voids = countVoids(values);
    if (voids == area(pixels)) {
        throw Error("the image holds no finite value");
    }
    if (voids > 0) {
        fillVoids(values);
        notes.push_back(
            fmt::format("Voids: {} pixels had no value and were filled from their neighbours.", voids));
    }
    chooseSize(pixels, options, notes);
    chooseHeights(image, options, notes);

    options.resolution = options.resolution.value_or(std::max(pixels.x, pixels.y));
    const dvec2 half = dvec2(*options.width, *options.depth) / 2.0;
    const GridFrame frame{-half, half, GridFrame::covering({0, 0}, pixels - 1, *options.resolution).size};
    const dvec2 pixelsPerSample = dvec2(pixels - 1) / dvec2(frame.size - 1);
    const double base = *options.heightMin;
    const double scale = (*options.heightMax - base) / image.fullScale;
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

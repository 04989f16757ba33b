#pragma once

#include "model/core/raster.h"
#include "model/io/geo_keys.h"

namespace imprint {

/// An image's channels, as stored: no gamma or colour profile is applied, and alpha is not multiplied in.
struct ImagePlanes {
    std::vector<Raster<float>> channels; // grey, or red, green and blue; then alpha, if there is one
    double fullScale = 1;                // 255, 65535, or 1 for a float image

    std::optional<GeoScale> geo;
    std::optional<float> noData; // the value that the file marks voids with

    ivec2 size() const { return channels.front().size(); }
    bool hasAlpha() const { return channels.size() % 2 == 0; }
    std::size_t colorCount() const { return channels.size() - (hasAlpha() ? 1 : 0); }
};

/// How many of an image's channels a reader keeps. A large heightmap needs only the first.
enum class Channels { First = 1, All = 4 };

/// Refuses an image that is empty or past the limit.
void checkImageSize(std::int64_t width, std::int64_t height);

/// Splits pixels of `stride` values each, of which the first `count` are channels.
template <class Stored>
ImagePlanes splitPixels(const Stored* pixels, ivec2 size, std::ptrdiff_t rowLength, std::ptrdiff_t stride,
                        int count, Channels kept)
{
    ImagePlanes planes{.fullScale = std::numeric_limits<Stored>::max()};
    for (int channel = 0; channel < std::min(count, static_cast<int>(kept)); ++channel) {
        planes.channels.push_back(Raster<float>::generate(
            size, [=](int x, int y) { return pixels[y * rowLength + x * stride + channel]; }));
    }
    return planes;
}

} // namespace imprint

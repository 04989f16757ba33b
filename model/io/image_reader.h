#pragma once

#include "model/core/raster.h"
#include "model/io/files.h"

namespace imprint {

/// One channel of an image, as stored: no gamma or colour profile is applied.
struct ChannelImage {
    Raster<float> values;
    double fullScale = 1; // 255, 65535, or 1 for a float image
};

/// Extensions that readChannel() takes, with their dots.
const std::vector<std::string>& channelImageExtensions();

/// The grey or red channel of a PNG, JPEG or EXR, or a square 16-bit little-endian RAW.
ChannelImage readChannel(const EmbeddedFile& file);

/// A PNG or JPEG.
Raster<Rgba8> readColors(const EmbeddedFile& file);

/// Refuses an image that is empty or past the limit.
void checkImageSize(std::int64_t width, std::int64_t height);

} // namespace imprint

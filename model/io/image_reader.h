#pragma once

#include "model/io/files.h"
#include "model/io/image_planes.h"

namespace imprint {

/// Extensions that readImage() takes, with their dots.
const std::vector<std::string>& imageExtensions();

bool isRawFile(const Path& path);

/// A PNG, JPEG, EXR, TIFF, TGA or PSD, or a square 16-bit RAW.
ImagePlanes readImage(const EmbeddedFile& file, Channels kept = Channels::All);

/// A PNG or JPEG.
Raster<Rgba8> readColors(const EmbeddedFile& file);

} // namespace imprint

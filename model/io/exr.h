#pragma once

#include "model/io/files.h"
#include "model/io/image_planes.h"

namespace imprint {

/// The data window of Y or RGB, or else of the first channel that is not alpha; and of alpha.
ImagePlanes decodeExr(std::string_view bytes, Channels kept);

/// One uncompressed 32-bit channel, with its bits as they are.
Bytes encodeExr(const Raster<float>& values, const char* channel = "Y");

} // namespace imprint

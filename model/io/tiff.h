#pragma once

#include "model/io/image_planes.h"

#include <string_view>

namespace imprint {

/// The first picture of a TIFF, in strips or tiles, of whole or floating-point numbers.
ImagePlanes decodeTiff(std::string_view bytes, Channels kept);

} // namespace imprint

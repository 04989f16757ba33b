#pragma once

#include "model/io/image_planes.h"

#include <string_view>

namespace imprint {

enum class ByteOrder { Auto, Little, Big };

/// Bare 16-bit values, north row first, in a square unless `width` is given. Auto is little-endian, unless
/// only the other order gives a landscape rather than noise; `order` is set to the one taken.
ImagePlanes decodeRaw(std::string_view bytes, std::optional<int> width, ByteOrder& order);

/// Little-endian, in row order.
std::string encodeRaw(const Raster<std::uint16_t>& values);

} // namespace imprint

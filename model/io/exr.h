#pragma once

#include "model/core/raster.h"
#include "model/io/files.h"

namespace imprint {

/// The data window of the Y or R channel, or else of the first that is not alpha.
Raster<float> decodeExr(std::string_view bytes);

/// One uncompressed 32-bit channel, named Y.
Bytes encodeExr(const Raster<float>& values);

} // namespace imprint

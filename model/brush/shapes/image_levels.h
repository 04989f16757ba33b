#pragma once

#include "model/brush/shape_design.h"

namespace imprint {

/// An image's shape at its own resolution: 0 outside, and 1 where it is deepest. What `bake` leaves open is
/// chosen from the pixels, and told in `notes`. Throws if the image is empty.
Raster<float> levelledImage(const ImageBake& bake, std::vector<std::string>& notes);

} // namespace imprint

#include "model/io/image_planes.h"

#include "model/core/error.h"
#include "model/core/limits.h"

namespace imprint {

void checkImageSize(std::int64_t width, std::int64_t height)
{
    if (std::min(width, height) < 1 || std::max(width, height) > limits::gridSide) {
        throw Error("the image is {} x {}; a side may be 1 to {} pixels", width, height, limits::gridSide);
    }
}

} // namespace imprint

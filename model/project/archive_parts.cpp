#include "model/project/archive_parts.h"

#include "model/core/limits.h"

namespace imprint {

ivec2 gridSizeAt(const Json& object)
{
    const ivec2 size(pointAt(object, "size"));
    if (std::min(size.x, size.y) < 2 || std::max(size.x, size.y) > limits::gridSide) {
        throw Error("the project is damaged: a grid of {} x {}", size.x, size.y);
    }
    return size;
}

} // namespace imprint

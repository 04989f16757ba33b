#include "model/brush/brush.h"

#include "model/core/filters.h"

namespace imprint {

Brush onSide(Brush brush, Side side)
{
    if (std::exchange(brush.side, side) != side) {
        brush.isMirrored = !brush.isMirrored;
        brush.reach = mirrored(std::move(brush.reach));
    }
    return brush;
}

} // namespace imprint

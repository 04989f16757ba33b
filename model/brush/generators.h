#pragma once

#include "model/brush/brush.h"
#include "model/brush/tire_size.h"

namespace imprint {

Brush discBrush(double diameter, int resolution);
Brush bootBrush(double euSize, double treadDepth, int resolution);
Brush tireBrush(TireSize size, double treadDepth, int resolution);

} // namespace imprint

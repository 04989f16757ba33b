#pragma once

#include "model/splat/splat_import.h"

#include <QWidget>

namespace imprint {

/// Asks which layer each channel goes to, and says whether to go on.
bool askChannelLayers(QWidget* parent, const Splat& splat, std::vector<SplatChannel>& channels);

} // namespace imprint

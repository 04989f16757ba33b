#pragma once

#include "model/core/progress.h"
#include "model/splat/paint_tip.h"
#include "model/splat/sites.h"

namespace imprint {

/// Sets the layers and their order from a rules file. A layer of the same name keeps its paint and look.
/// Dropping a painted layer is an error unless `force` is set.
Splat applyRulesFile(const Splat& splat, const Path& path, bool force);

/// The tip that a stroke's "brush" names; files are relative to the folder.
using TipFinder = std::function<PaintTipPtr(const std::string& name, const Path& folder)>;

/// Paints a strokes file and returns the number of dabs.
std::size_t applyStrokesFile(Splat& splat, const Land& land, const Path& path, const TipFinder& findTip,
                             const Progress& progress = {});

} // namespace imprint

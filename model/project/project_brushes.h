#pragma once

#include "model/project/project.h"

namespace imprint {

/// Puts the brush in hand among the project's: in place of the one of its name, or else under a new name.
void keepBrush(Project& project);

/// Takes `design` in hand. The brush that was there is kept with the project if it holds work: that is,
/// unless it is a plain template, built in, or one of `keptElsewhere`.
void takeUpBrush(Project& project, BrushDesign design, std::span<const BrushDesign> keptElsewhere = {});

} // namespace imprint

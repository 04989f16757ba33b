#pragma once

#include "model/project/project.h"

namespace imprint {

/// The project with its tier's cells and budgets.
Project atTier(Project project);
/// What the preview plays: atTier() if the tier is previewed.
Project asPreviewed(const Project& project);
/// No print or berm is farther from the surface, in m. A tier's precision divides it.
double heightRangeOf(const Project& project);

/// What a project costs a game at its tier.
struct TierBudget {
    // In MB. The terrain's layer textures count as block-compressed, with mip levels.
    double tracks = 0;
    double ripples = 0;
    double terrain = 0;
    int samples = 0; // of textures, for one pixel of ground
    int passes = 0;  // dispatched in one update, at the least
    /// Why the tier cannot hold the project's presets, and what to change.
    std::vector<std::string> problems;

    double megabytes() const { return tracks + ripples + terrain; }
};

TierBudget budgetOf(const Project& authored);

} // namespace imprint

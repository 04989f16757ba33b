#pragma once

#include "model/project/project.h"

namespace imprint {

/// How a brush is tried out.
struct TestPatch {
    Material material = Material::Ground;
    double depth = 0.022;
    std::optional<double> gameTexel;

    bool operator==(const TestPatch&) const = default;
};

const ParamTable<TestPatch>& testPatchParams();

/// Level ground that looks like `look`, and behaves as the project's ground does.
Project levelPatch(Material look);

/// A project of a small level patch, whose take presses or rolls `project`'s brush into it once, with the
/// camera on the print. By the take's duration the ground has settled.
Project testPatchOf(const Project& project, const TestPatch& patch);

} // namespace imprint

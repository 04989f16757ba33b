#pragma once

#include "model/io/files.h"
#include "model/scenario/actor_spec.h"

namespace imprint {

/// A square of ground to read back, in texel-centred cells.
struct CaptureWindow {
    dvec2 center{0};
    double cell = 0.01;
    int texels = 0; // a side

    dvec2 corner() const { return center - cell * texels / 2.0; }
};

struct Scenario {
    /// What the file leaves out follows from the actors and the ground.
    struct Capture {
        std::optional<dvec2> center;
        std::optional<double> size;
        std::optional<double> cell;
    };

    Take take;
    std::string preset; // a name or a file; empty for the project's ground
    Path folder;        // files are relative to it
    Capture capture;

    CaptureWindow captureWindow(double groundCell) const;
};

Scenario loadScenario(const Path& path);

/// Writes a take as a scenario that lasts until its last contact has lifted, or longer if the take does.
/// Meshes and images go into one file beside it.
void saveScenario(const Path& path, Take take);

} // namespace imprint

#pragma once

#include "model/params/param.h"

namespace imprint {

enum class ViewMode {
    Lit,
    Depth,
    Compaction,
    Pages,
    Uv,
    Flow,
    Ripples,
    Weights,
    Colors,
    Slope,
    Contours,
    Wireframe
};

/// How the layers' textures meet. It does not change the weights.
enum class Blending { Linear, Height, Unity };

struct Environment {
    double sunAzimuth = 125;
    double sunElevation = 27;
    ViewMode viewMode = ViewMode::Lit;
    int shownLayer = 0;
    bool showsMesh = false;
    Blending blending = Blending::Linear;
    double transition = 0.2;
    double exposure = 0;

    dvec3 toSun() const { return compassDirection(sunAzimuth, sunElevation); }

    bool operator==(const Environment&) const = default;
};

/// Where a project opens, and what `imprint render` shows: the point that the camera looks at, and from
/// where.
struct Viewpoint {
    double x = 0;
    double z = 0;
    double height = 0;
    double heading = 0;
    double pitch = 35;
    double distance = 10;

    static constexpr ParamRange pitchRange{-30, 89.5};
    static constexpr ParamRange distanceRange{0.05, 1e8};

    /// Shows all of `bounds` from the south; `groundAtCentre` is the terrain's height there.
    static Viewpoint framing(const Bounds& bounds, double groundAtCentre);

    bool operator==(const Viewpoint&) const = default;
};

struct Bookmark {
    std::string name;
    Viewpoint viewpoint;

    bool operator==(const Bookmark&) const = default;
};

/// In m: 1, 2 or 5 times a power of ten, for some 20 to 50 contours.
double contourInterval(const Bounds& bounds);

const ParamTable<Environment>& environmentParams();
const ParamTable<Viewpoint>& viewpointParams();

} // namespace imprint

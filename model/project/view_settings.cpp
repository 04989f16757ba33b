#include "model/project/view_settings.h"

namespace imprint {

Viewpoint Viewpoint::framing(const Bounds& bounds, double groundAtCentre)
{
    const dvec3 centre = bounds.center();
    return {.x = centre.x,
            .z = centre.z,
            .height = centre.y - groundAtCentre,
            .distance = std::max(1.1 * glm::length(bounds.extent()), distanceRange.min)};
}

const ParamTable<Environment>& environmentParams()
{
    static const ParamTable<Environment> table{
        bindParam(
            {"sun.azimuth", "Sun bearing", "deg", {0, 360}, "Where the sun stands: 0 is north, 90 east."},
            &Environment::sunAzimuth),
        bindParam({"sun.elevation", "Sun height", "deg", {2, 90}, "How high the sun stands."},
                  &Environment::sunElevation),
        bindParam({.key = "view.mode",
                   .label = "Show",
                   .help = "The lit scene; the tracks' depth, compaction or pages; the splatmap's "
                           "coordinates; or the water's flow or height.",
                   .choices = {"lit", "depth", "compaction", "pages", "uv", "flow", "ripples"}},
                  &Environment::viewMode)};
    return table;
}

const ParamTable<Viewpoint>& viewpointParams()
{
    constexpr ParamRange anywhere{-1e9, 1e9};
    static const ParamTable<Viewpoint> table{
        bindParam({"camera.x", "X", "m", anywhere, "How far east the camera's target is."}, &Viewpoint::x),
        bindParam({"camera.z", "Z", "m", anywhere, "How far south the camera's target is."}, &Viewpoint::z),
        bindParam(
            {"camera.height", "Height", "m", anywhere, "How far above the ground the camera's target is."},
            &Viewpoint::height),
        bindParam(
            {"camera.heading", "Heading", "deg", {-360, 360}, "Where the camera looks: 0 is north, 90 east."},
            &Viewpoint::heading),
        bindParam({"camera.pitch", "Pitch", "deg", Viewpoint::pitchRange, "How far down the camera looks."},
                  &Viewpoint::pitch),
        bindParam(
            {"camera.distance", "Distance", "m", Viewpoint::distanceRange, "From the camera to its target."},
            &Viewpoint::distance)};
    return table;
}

} // namespace imprint

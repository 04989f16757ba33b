#include "model/project/view_settings.h"

#include "model/core/limits.h"

namespace imprint {

Viewpoint Viewpoint::framing(const Bounds& bounds, double groundAtCentre)
{
    const dvec3 centre = bounds.center();
    return {.x = centre.x,
            .z = centre.z,
            .height = centre.y - groundAtCentre,
            .distance = std::max(1.1 * glm::length(bounds.extent()), distanceRange.min)};
}

double contourInterval(const Bounds& bounds)
{
    const double most = std::max(bounds.extent().y, 1.0) / 20;
    const double power = std::pow(10, std::floor(std::log10(most)));
    return power * (most >= 5 * power ? 5 : (most >= 2 * power ? 2 : 1));
}

const ParamTable<Environment>& environmentParams()
{
    static const ParamTable<Environment> table{
        bindParam(
            {"sun.azimuth", "Sun bearing", "deg", {0, 360}, "Where the sun stands: 0 is north, 90 east."},
            &Environment::sunAzimuth),
        bindParam({"sun.elevation", "Sun height", "deg", {2, 90}, "How high the sun stands."},
                  &Environment::sunElevation),
        bindParam({"sun.exposure",
                   "Exposure",
                   "EV",
                   {-3, 3},
                   "Brightens or darkens the light, before its highlights are rolled off."},
                  &Environment::exposure),
        bindParam({.key = "view.mode",
                   .label = "Show",
                   .help = "The lit scene; the tracks' depth, compaction or pages; the splatmap's "
                           "coordinates; the water's flow or height; or the layers and terrain.",
                   .choices = {"lit", "depth", "compaction", "pages", "uv", "flow", "ripples", "weights",
                               "colors", "slope", "contours", "wireframe"}},
                  &Environment::viewMode),
        bindParam({"view.layer",
                   "Layer",
                   "",
                   {0, limits::layers - 1},
                   "Whose weights are shown; the bottom one is 0."},
                  &Environment::shownLayer),
        bindParam({.key = "view.mesh",
                   .label = "Source mesh",
                   .help = "Shows the imported mesh, overhangs and all, in place of the heights."},
                  &Environment::showsMesh),
        bindParam({.key = "blend.mode",
                   .label = "Blend by",
                   .help = "By weight alone, with the layers' height maps too, or as Unity's URP terrain "
                           "does with height blending on.",
                   .choices = {"weight", "height", "unity"}},
                  &Environment::blending),
        bindParam({"blend.transition",
                   "Transition",
                   "",
                   {0.001, 1},
                   "How far below the highest layer another still shows."},
                  &Environment::transition)};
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

#include "model/brush/shapes/distance_fields.h"
#include "model/brush/shapes/generators.h"

namespace imprint {
namespace {

/// From 0 at the rim to 1 at the end of the falloff.
float falloffCurve(DiscDesign::Curve curve, float inward)
{
    switch (curve) {
    case DiscDesign::Curve::Smooth:
        return smoothstep(0.0F, 1.0F, inward);
    case DiscDesign::Curve::Linear:
        return inward;
    case DiscDesign::Curve::Sphere:
        return std::sqrt(inward * (2 - inward));
    default:
        return inward * inward;
    }
}

} // namespace

Shape discShape(const DiscDesign& disc, Bevel bevel)
{
    const auto radius = static_cast<float>(disc.diameter / 2);
    const auto hole = static_cast<float>(disc.hole) * radius;
    const float widestInset = hole > 0 ? (radius - hole) / 2 : radius;
    const auto falloff = static_cast<float>(disc.falloff) * widestInset;
    const double usualBevel = falloff > 0 ? 0 : std::min(widestInset / 3.0, 0.03);
    return chiselled(dvec2(disc.diameter), bevel.value_or(usualBevel), [=](const Chisel& chisel, vec2 at) {
        const float inset = hole > 0 ? widestInset - std::abs(glm::length(at) - hole - widestInset)
                                     : radius - glm::length(at);
        return chisel.solid(inset) *
               (falloff > 0 ? falloffCurve(disc.curve, std::clamp(inset / falloff, 0.0F, 1.0F)) : 1);
    });
}

Shape boxShape(const BoxDesign& box, Bevel bevel)
{
    const vec2 half(box.width / 2, box.length / 2);
    const float corner = std::min({static_cast<float>(box.corner), half.x, half.y});
    return chiselled({box.width, box.length}, bevel.value_or(0.002),
                     [=](const Chisel& chisel, vec2 at) { return chisel.solid(boxInset(at, half, corner)); });
}

} // namespace imprint

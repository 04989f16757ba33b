#include "model/brush/generators.h"

namespace imprint {
namespace {

/// How far the lowest point of a generated tool reaches, in m.
constexpr double thickness = 0.05;

struct Underside {
    double inset; // distance inside the outline, in m; negative outside
    double rise;  // above the tool's lowest point, in m
};

/// `shape` takes metres to the right of and ahead of the image's centre.
template <class Shape>
Brush draw(dvec2 size, int resolution, double bevel, const Shape& shape)
{
    const ivec2 texels = glm::max(ivec2(glm::round(size / std::max(size.x, size.y) * (1.0 * resolution))), 2);
    const auto reach = [&](int x, int y) {
        const dvec2 unit = (dvec2(x, y) + 0.5) / dvec2(texels) - 0.5;
        const Underside underside = shape(dvec2(unit.x, -unit.y) * size);
        const double edge = std::max(0.0, 1 - underside.inset / bevel);
        const double rounding = bevel * (1 - std::sqrt(std::max(0.0, 1 - edge * edge)));
        return underside.inset > 0 ? static_cast<float>(std::max(thickness - underside.rise - rounding, 1e-3))
                                   : 0.0F;
    };
    return {Raster<float>::generate(texels, reach), size};
}

/// 1 in a groove and 0 on a block, for grooves that repeat at whole `phase` and take `share` of the pitch.
double grooves(double phase, double share)
{
    const double fromGroove = std::abs(phase - std::round(phase));
    return smoothstep(share / 2 + 0.06, share / 2 - 0.06, fromGroove);
}

/// Distance outside a line from `from` to `to` whose radius changes along it.
double taperedLine(dvec2 point, dvec2 from, dvec2 to, double fromRadius, double toRadius)
{
    const double along =
        std::clamp(glm::dot(point - from, to - from) / glm::dot(to - from, to - from), 0.0, 1.0);
    return glm::distance(point, glm::mix(from, to, along)) - glm::mix(fromRadius, toRadius, along);
}

double smoothMin(double a, double b, double width)
{
    const double overlap = std::max(width - std::abs(a - b), 0.0) / width;
    return std::min(a, b) - overlap * overlap * width / 4;
}

} // namespace

Brush discBrush(double diameter, int resolution)
{
    return draw(dvec2(diameter), resolution, std::min(diameter / 6, 0.03),
                [&](dvec2 at) { return Underside{diameter / 2 - glm::length(at), 0}; });
}

Brush bootBrush(double euSize, double treadDepth, int resolution)
{
    const double length = euSize * 0.02 / 3 + 0.022; // Paris points of last, plus the welt
    return draw({0.39 * length, length}, resolution, 0.004, [&](dvec2 metres) {
        const dvec2 at = metres / length; // the heel is at y = -0.5 and the toe at 0.5
        const double heel = taperedLine(at, {0.005, -0.365}, {0.025, -0.12}, 0.135, 0.12);
        const double waist = taperedLine(at, {0.025, -0.12}, {0.005, 0.17}, 0.115, 0.178);
        const double toe = taperedLine(at, {0.005, 0.17}, {-0.025, 0.365}, 0.178, 0.135);
        const double inset = -smoothMin(heel, std::min(waist, toe), 0.02);

        const double across = std::abs(at.x - 0.005);
        const double rimLugs = grooves(at.y * 7, 0.4);
        const double chevrons = grooves((at.y + across * 0.7) * 7, 0.45);
        const double channel = smoothstep(0.014, 0.006, std::abs(inset - 0.068));
        const double tread = std::max(inset < 0.068 ? rimLugs : chevrons, channel);
        const double arch = smoothstep(-0.215, -0.2, at.y) * smoothstep(0.0, -0.1, at.y);
        const double toeSpring = 0.01 * smoothstep(0.25, 0.55, at.y);
        return Underside{inset * length, glm::mix(tread * treadDepth, treadDepth + 0.01, arch) + toeSpring};
    });
}

Brush tireBrush(TireSize size, double treadDepth, int resolution)
{
    const double circumference = std::numbers::pi * size.diameter;
    const double pitch = circumference / std::max(1.0, std::round(circumference / (0.3 * size.width)));
    Brush brush = draw({size.width, pitch}, resolution, std::min(0.012, size.width / 8), [&](dvec2 at) {
        const double across = std::abs(at.x) / size.width; // 0.5 at the shoulder
        const double stagger = at.x < 0 ? 0.5 : 0;
        const double slots = grooves(at.y / pitch + 1.6 * std::min(across, 0.3) + stagger, 0.36);
        const double ribs = smoothstep(0.028, 0.014, std::min(across, std::abs(across - 0.27)));
        return Underside{size.width * (0.5 - across), std::max(slots, ribs) * treadDepth};
    });
    brush.kind = BrushKind::Roll;
    brush.wheelRadius = size.diameter / 2;
    return brush;
}

} // namespace imprint

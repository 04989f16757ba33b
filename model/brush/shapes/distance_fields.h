#pragma once

#include "model/brush/shapes/shape.h"

namespace imprint {

// What the generators draw with. An inset is a distance inside an outline, and is negative outside it.

/// How far the lowest point of a generated tool reaches, in m, unless its tread needs more.
constexpr float toolThickness = 0.05F;

/// Turns insets into heights with clean edges.
struct Chisel {
    float texel;     // m
    float bevel;     // m
    float thickness; // m

    /// The reach of a solid with a rounded edge, whose underside is `rise` above the tool's lowest point.
    float solid(float inset, float rise = 0) const
    {
        constexpr float thinnest = 1e-3F;
        const float edge = std::clamp(1 - inset / bevel, 0.0F, 1.0F);
        const float rounding = bevel * (1 - std::sqrt(1 - edge * edge));
        return std::clamp(inset / texel + 0.5F, 0.0F, 1.0F) * std::max(thickness - rise - rounding, thinnest);
    }

    /// 0 on a block of a tread, and 1 in the grooves around it.
    float groove(float insetInBlock) const
    {
        const float half = std::max(bevel / 4, 0.75F * texel);
        return smoothstep(half, -half, insetInBlock);
    }
};

/// A shape whose reach is `draw(chisel, at)`.
template <class Draw>
Shape chiselled(dvec2 size, double bevel, const Draw& draw, double thickness = toolThickness)
{
    return {size, thickness, [=](dvec2 texel) -> ReachField {
                const Chisel chisel{static_cast<float>(std::max(texel.x, texel.y)),
                                    static_cast<float>(std::clamp(bevel, 1e-6, 0.8 * thickness)),
                                    static_cast<float>(thickness)};
                return [=](vec2 at) { return draw(chisel, at); };
            }};
}

/// The distance from `along` to the nearest whole multiple of `pitch`.
inline float toNearest(float along, float pitch)
{
    const float phase = along / pitch;
    return std::abs(phase - std::floor(phase + 0.5F)) * pitch;
}

/// The inset in blocks that repeat every `pitch`, with a gap of `gapShare` of it at each whole multiple.
inline float bands(float along, float pitch, float gapShare)
{
    return toNearest(along, pitch) - gapShare * pitch / 2;
}

/// From -1 to 1 and back in straight lines, once in each whole `phase`; odd, like a sine.
inline float zigzag(float phase)
{
    return 4 * toNearest(phase + 0.25F, 1) - 1;
}

inline float boxInset(vec2 at, vec2 half, float corner)
{
    const vec2 beyond = glm::abs(at) - half + corner;
    return corner - glm::length(glm::max(beyond, 0.0F)) - std::min(std::max(beyond.x, beyond.y), 0.0F);
}

/// A line with round ends, whose radius changes along it.
struct Capsule {
    vec2 from{0};
    vec2 to{0};
    float fromRadius = 0;
    float toRadius = 0;

    float inset(vec2 at) const
    {
        const vec2 line = to - from;
        const float along =
            std::clamp(glm::dot(at - from, line) / (glm::dot(line, line) + 1e-20F), 0.0F, 1.0F);
        return fromRadius + (toRadius - fromRadius) * along - glm::length(at - from - line * along);
    }
};

/// The union of two insets, with a fillet about `width` wide where they meet.
inline float joined(float a, float b, float width)
{
    const float overlap = std::max(width - std::abs(a - b), 0.0F) / width;
    return std::max(a, b) + overlap * overlap * width / 4;
}

/// The intersection of two insets, with its corners rounded off.
inline float trimmedTo(float a, float b, float width)
{
    return -joined(-a, -b, width);
}

} // namespace imprint

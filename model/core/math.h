#pragma once

#include <glm/ext/vector_uint3_sized.hpp>
#include <glm/ext/vector_uint4_sized.hpp>
#include <glm/glm.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace imprint {

using glm::dvec2;
using glm::dvec3;
using glm::ivec2;
using glm::vec2;
using glm::vec3;

using Rgb8 = glm::u8vec3;
using Rgba8 = glm::u8vec4;

constexpr double gravity = 9.81; // m/s²

/// Rises from 0 at `from` to 1 at `to`; unlike GLSL's, either may be the larger.
template <class T>
T smoothstep(T from, T to, T x)
{
    const T t = std::min(std::max((x - from) * (T(1) / (to - from)), T(0)), T(1));
    return t * t * (T(3) - T(2) * t);
}

/// Rounds a value that is known not to be negative. Unlike std::lround, it vectorises.
inline int roundPositive(float value)
{
    return static_cast<int>(value + 0.5F); // NOLINT(bugprone-incorrect-roundings): never negative
}

inline std::uint8_t toByte(float unit)
{
    return static_cast<std::uint8_t>(roundPositive(std::clamp(unit, 0.0F, 1.0F) * 255));
}

/// A point as seen from above: (east, south).
inline dvec2 planar(const dvec3& point)
{
    return {point.x, point.z};
}

/// The direction to the right of `heading`, both as seen from above.
inline dvec2 rightOf(dvec2 heading)
{
    return {-heading.y, heading.x};
}

/// The unit vector at a compass bearing and an elevation, both in degrees.
inline dvec3 compassDirection(double bearing, double elevation)
{
    const double level = std::cos(glm::radians(elevation));
    return {level * std::sin(glm::radians(bearing)), std::sin(glm::radians(elevation)),
            -level * std::cos(glm::radians(bearing))};
}

/// The compass bearing of a direction seen from above, in degrees.
inline double bearingOf(dvec2 heading)
{
    return glm::degrees(std::atan2(heading.x, -heading.y));
}

struct Bounds {
    dvec3 min{0};
    dvec3 max{0};

    dvec3 center() const { return (min + max) / 2.0; }
    dvec3 extent() const { return max - min; }
};

struct Ray {
    dvec3 origin{0};
    dvec3 direction{0, -1, 0};

    dvec3 at(double distance) const { return origin + direction * distance; }
};

} // namespace imprint

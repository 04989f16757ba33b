#pragma once

#include "model/terrain/height_field.h"

namespace imprint {

/// A line in the world, drawn over the picture a few pixels wide.
struct Polyline {
    std::vector<dvec3> points;
    glm::vec4 color{1};

    bool operator==(const Polyline&) const = default;
};

using Overlay = std::vector<Polyline>;

/// Straight lines between `points`, draped on the terrain.
Polyline drapedPath(const HeightField& field, std::span<const dvec2> points, glm::vec4 color);

/// An ellipse draped on the terrain. `radii` are across and along `heading`.
Polyline drapedEllipse(const HeightField& field, dvec2 center, dvec2 radii, dvec2 heading, glm::vec4 color);

Polyline arrow(const dvec3& from, const dvec3& shaft, glm::vec4 color);

/// A round brush: its edge, and a fainter ring to which it has full strength.
Overlay brushRings(const HeightField& field, dvec2 centre, double radius, double hardness, vec3 color);

} // namespace imprint

#pragma once

#include "model/physics/body_shapes.h"

namespace imprint {

/// What lies under a plane, in the hull's own frame.
struct Immersion {
    double volume = 0;     // m³
    dvec3 moment{0};       // of that volume about the origin
    double waterplane = 0; // m²

    dvec3 centre() const { return volume > 0 ? moment / volume : dvec3(0); }
};

/// A body's volume as a few hundred parcels, in metres from the centre of its bounding box. Any shape costs
/// the same to float.
struct Hull {
    /// A box with the centre and the spread of the volume that it stands for.
    struct Parcel {
        vec3 centre;
        vec3 extent;
        float volume;
    };

    /// A column of the hull, seen from above, which makes waves as one.
    using Section = std::vector<Parcel>;

    std::shared_ptr<const BodySurface> surface;
    std::vector<Section> sections;
    std::vector<dvec3> outermost; // points that meet the ground
    dvec3 size{0};
    double volume = 0;
    dvec3 centroid{0};
    glm::dmat3 inertia{0};   // about the centroid, for 1 kg
    dvec3 silhouettes{0};    // m², seen along each axis
    double sectionWidth = 0; // m
    dvec3 bow{0, 0, -1};     // the finer end of its longer side

    bool isBall = false;

    /// Under the plane `dot(up, point) = level`; `up` is a unit vector.
    Immersion immersion(const dvec3& up, double level) const;
    static Immersion immersion(const Section& section, vec3 up, float level);

    /// The level at which `displaced` m³ lie under that plane.
    double levelFor(const dvec3& up, double displaced) const;
};
using HullPtr = std::shared_ptr<const Hull>;

/// Equal shapes and sizes give the same object.
HullPtr hullOf(const BodySpec& body);

} // namespace imprint

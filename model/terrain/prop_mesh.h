#pragma once

#include "model/io/mesh.h"
#include "model/terrain/import_options.h"

namespace imprint {

/// A mesh that is a thing rather than a landscape, such as a boot or a boat: upright, in metres, and centred
/// on its bounding box.
struct PropMesh {
    MeshPtr source;
    std::vector<vec3> positions; // of the source's vertices
    vec3 size{0};
    std::vector<std::string> notes; // what was chosen, for the user

    /// On Auto, a mesh that would be over `largest` m is taken to be in centimetres or millimetres.
    PropMesh(MeshPtr mesh, UpAxis up, LengthUnit unit, double scale, double largest);

    std::span<const Triangle> triangles() const { return source->triangles; }

    /// Turns it, and centres it again.
    void turn(const glm::mat3& rotation);

private:
    void centre();
};

} // namespace imprint

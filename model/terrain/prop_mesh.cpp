#include "model/terrain/prop_mesh.h"

#include "model/core/error.h"
#include "model/core/translation.h"

#include <utility>

namespace imprint {

PropMesh::PropMesh(MeshPtr mesh, UpAxis up, LengthUnit unit, double scale, double largest)
    : source(std::move(mesh)), positions(source->positions)
{
    const vec3 first = positions[triangles().front().x];
    centre();
    const dvec3 low = source->origin + dvec3(first - positions[triangles().front().x] - size / 2.0F);
    const double extent = std::max({size.x, size.y, size.z});
    if (extent == 0) {
        throw Error("all of the mesh lies on one point");
    }

    // Modellers stand a thing on the ground plane, so its lowest point tells which axis is up.
    const bool standsOnZ = std::abs(low.z) < 0.01 * extent && std::abs(low.y) >= 0.01 * extent;
    glm::dmat3 axes = up == UpAxis::Z || (up == UpAxis::Auto && standsOnZ) ? zUpAxes : glm::dmat3(1);
    if (up == UpAxis::Auto && source->axes) {
        axes = *source->axes;
    } else if (up == UpAxis::Auto && standsOnZ) {
        notes.emplace_back(translated("Up axis: Z, since the mesh stands on Z = 0."));
    }

    double metres = unit == LengthUnit::Auto ? source->unit.value_or(1) : metresIn(unit);
    if (unit == LengthUnit::Auto && extent * metres * scale > largest) {
        const double asStated =
            std::exchange(metres, metres * (extent * metres * scale / 100 <= largest / 8 ? 0.01 : 0.001));
        notes.push_back(translated("Unit: {:g} m, since the mesh would be {:.0f} m across otherwise.", metres,
                                   extent * asStated * scale));
    }
    turn(axes * (metres * scale));
}

void PropMesh::turn(const glm::mat3& rotation)
{
    for (vec3& position : positions) {
        position = rotation * position;
    }
    centre();
}

void PropMesh::centre()
{
    const Bounds bounds = usedBounds(positions, triangles());
    size = bounds.extent();
    for (const vec3 middle(bounds.center()); vec3 & position : positions) {
        position -= middle;
    }
}

} // namespace imprint

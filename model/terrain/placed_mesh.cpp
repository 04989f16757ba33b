#include "model/terrain/placed_mesh.h"

#include "model/core/text.h"
#include "model/core/translation.h"

#include <array>
#include <set>

namespace imprint {
namespace {

/// Z rather than Y, by the area that the surface shows to each.
bool facesZ(const Mesh& mesh, std::span<const Triangle> triangles)
{
    dvec3 net(0);
    dvec3 shown(0);
    for (const Triangle corners : triangles) {
        const vec3 first = mesh.positions[corners.x];
        const dvec3 normal = glm::cross(mesh.positions[corners.y] - first, mesh.positions[corners.z] - first);
        net += normal;
        shown += glm::abs(normal);
    }
    // Opposite slopes cancel in the net sum, so it is right for the steepest open surface. On a closed solid,
    // or with mixed winding, everything cancels; then the area shown decides.
    net = glm::abs(net);
    const dvec3 facing = std::max(net.y, net.z) > 0.25 * std::max(shown.y, shown.z) ? net : shown;
    return facing.z > facing.y;
}

glm::dmat3 chooseAxes(const Mesh& mesh, std::span<const Triangle> triangles, UpAxis up,
                      std::vector<std::string>& notes)
{
    glm::dmat3 axes(1);
    std::string reason = translatedText("as set");
    if (up == UpAxis::Auto && mesh.axes) {
        axes = *mesh.axes;
        reason = translatedText("as the file says");
    } else if (up == UpAxis::Auto) {
        axes = facesZ(mesh, triangles) ? zUpAxes : axes;
        reason = translatedText("since the surface faces it and the file names none");
    } else if (up == UpAxis::Z) {
        axes = zUpAxes;
    }
    const int upColumn = static_cast<int>(std::lround(std::abs(axes[1].y + 2 * axes[2].y)));
    notes.push_back(translated("Up axis: {}, {}.", "XYZ"[upColumn], reason));
    return axes;
}

double chooseUnit(const Mesh& mesh, LengthUnit unit, std::vector<std::string>& notes)
{
    const bool automatic = unit == LengthUnit::Auto;
    const double metres = automatic ? mesh.unit.value_or(1) : metresIn(unit);
    const std::string fromFile =
        mesh.unit ? translatedText("as the file says") : translatedText("since the file names none");
    notes.push_back(translated("Unit: {:g} m, {}.", metres, automatic ? fromFile : translatedText("as set")));
    return metres;
}

} // namespace

PlacedMesh::PlacedMesh(const Mesh& mesh, const ImportOptions& options, std::vector<std::string>& notes)
    : m_mesh(mesh)
{
    if (!options.skippedParts.empty()) {
        leaveOut(options.skippedParts);
    }
    m_toWorld = chooseAxes(mesh, triangles(), options.up, notes);
    m_toWorld *= options.scale * chooseUnit(mesh, options.unit, notes);
}

void PlacedMesh::leaveOut(const std::vector<std::string>& skipped)
{
    const std::vector<std::string> names = partNamesOf(m_mesh);
    for (const std::string& name : skipped) {
        if (std::ranges::count(names, name) == 0) {
            throw Error("the mesh has no part '{}'; its parts are {}", name, commaList(names));
        }
    }
    m_isWhole = false;
    auto part = m_mesh.parts.begin();
    bool isSkipped = false;
    for (std::size_t index = 0; index < m_mesh.triangles.size(); ++index) {
        for (; part != m_mesh.parts.end() && part->firstTriangle <= index; ++part) {
            isSkipped = std::ranges::count(skipped, part->name) != 0;
        }
        if (!isSkipped) {
            m_triangles.push_back(m_mesh.triangles[index]);
            if (!m_mesh.uvTriangles.empty()) {
                m_uvTriangles.push_back(m_mesh.uvTriangles[index]);
            }
        }
    }
    if (m_triangles.empty()) {
        throw Error("every part of the mesh is left out");
    }
}

std::array<dvec3, 3> PlacedMesh::corners(std::size_t triangle) const
{
    const Triangle at = triangles()[triangle];
    return {toWorld(m_mesh.positions[at.x]), toWorld(m_mesh.positions[at.y]),
            toWorld(m_mesh.positions[at.z])};
}

std::array<dvec2, 3> PlacedMesh::uvs(std::size_t triangle) const
{
    const Triangle at = uvTriangles()[triangle];
    return {m_mesh.uvs[at.x], m_mesh.uvs[at.y], m_mesh.uvs[at.z]};
}

std::vector<std::string> partNamesOf(const Mesh& mesh)
{
    std::vector<std::string> names;
    std::set<std::string_view> seen;
    for (const MeshPart& part : mesh.parts) {
        if (seen.insert(part.name).second) {
            names.push_back(part.name);
        }
    }
    return names;
}

} // namespace imprint

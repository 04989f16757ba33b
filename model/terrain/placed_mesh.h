#pragma once

#include "model/io/mesh.h"
#include "model/terrain/import_options.h"

#include <array>

namespace imprint {

/// The parts of a mesh that an import takes, and where it puts them.
class PlacedMesh {
public:
    /// Adds what it chose to `notes`.
    PlacedMesh(const Mesh& mesh, const ImportOptions& options, std::vector<std::string>& notes);

    std::span<const Triangle> triangles() const { return m_isWhole ? m_mesh.triangles : m_triangles; }
    /// Empty if the mesh has no UVs.
    std::span<const Triangle> uvTriangles() const { return m_isWhole ? m_mesh.uvTriangles : m_uvTriangles; }

    dvec3 toWorld(const dvec3& position) const { return m_toWorld * (m_mesh.origin + position); }
    std::array<dvec3, 3> corners(std::size_t triangle) const;
    std::array<dvec2, 3> uvs(std::size_t triangle) const;

private:
    void leaveOut(const std::vector<std::string>& skipped);

    const Mesh& m_mesh;
    bool m_isWhole = true;
    std::vector<Triangle> m_triangles;
    std::vector<Triangle> m_uvTriangles;
    glm::dmat3 m_toWorld{1};
};

/// Each once, in the file's order.
std::vector<std::string> partNamesOf(const Mesh& mesh);

} // namespace imprint

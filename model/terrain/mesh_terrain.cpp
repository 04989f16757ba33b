#include "model/terrain/mesh_terrain.h"

#include "model/core/limits.h"
#include "model/terrain/rasterize.h"
#include "model/terrain/voids.h"

#include <bit>

namespace imprint {
namespace {

/// Z rather than Y, by the area that the surface shows to each.
bool facesZ(const Mesh& mesh)
{
    dvec3 net(0);
    dvec3 shown(0);
    for (const Triangle corners : mesh.triangles) {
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

glm::dmat3 chooseAxes(const Mesh& mesh, UpAxis up, std::vector<std::string>& notes)
{
    glm::dmat3 axes(1);
    const char* reason = "as set";
    if (up == UpAxis::Auto && mesh.axes) {
        axes = *mesh.axes;
        reason = "as the file says";
    } else if (up == UpAxis::Auto) {
        axes = facesZ(mesh) ? zUpAxes : axes;
        reason = "since the surface faces it and the file names none";
    } else if (up == UpAxis::Z) {
        axes = zUpAxes;
    }
    const int upColumn = static_cast<int>(std::lround(std::abs(axes[1].y + 2 * axes[2].y)));
    notes.push_back(fmt::format("Up axis: {}, {}.", "XYZ"[upColumn], reason));
    return axes;
}

double chooseUnit(const Mesh& mesh, LengthUnit unit, std::vector<std::string>& notes)
{
    const bool automatic = unit == LengthUnit::Auto;
    const double metres = automatic ? mesh.unit.value_or(1) : metresIn(unit);
    const char* const fromFile = mesh.unit ? "as the file says" : "since the file names none";
    notes.push_back(fmt::format("Unit: {:g} m, {}.", metres, automatic ? fromFile : "as set"));
    return metres;
}

Bounds worldBounds(const Mesh& mesh, const glm::dmat3& toWorld)
{
    const auto [low, high] = usedBounds(mesh.positions, mesh.triangles);
    // The axes are only swapped and mirrored, so two corners are enough.
    const dvec3 first = toWorld * (mesh.origin + low);
    const dvec3 second = toWorld * (mesh.origin + high);
    return {glm::min(first, second), glm::max(first, second)};
}

/// A size that engines take, with about two samples to an edge of an even mesh.
int defaultResolution(const Mesh& mesh)
{
    const auto samples = static_cast<unsigned>(std::sqrt(2.0 * static_cast<double>(mesh.triangles.size())));
    return static_cast<int>(std::clamp(std::bit_ceil(samples), 1024U, 4096U)) + 1;
}

void checkFootprint(const Bounds& bounds)
{
    if (std::min(bounds.extent().x, bounds.extent().z) <= 0) {
        throw Error("the mesh has no area seen from above; try the other up axis");
    }
    const dvec3 reach = glm::max(-bounds.min, bounds.max);
    if (std::max({reach.x, reach.y, reach.z}) > limits::coordinate) {
        throw Error("the mesh reaches past {:g} m from the origin; check its unit", limits::coordinate);
    }
}

void maskHoles(Terrain& terrain)
{
    HeightField& field = terrain.field;
    const std::size_t holes = countVoids(field.heights);
    if (holes == area(field.frame.size)) {
        throw Error("no triangle of the mesh covers a sample; try the other up axis or a higher resolution");
    }
    if (holes > 0) {
        field.solid = Raster<std::uint8_t>::generate(
            field.frame.size, [&](int x, int y) { return std::isfinite(field.heights(x, y)) ? 255 : 0; });
        fillVoids(field.heights);
        terrain.notes.push_back(
            fmt::format("Holes: {:.3g}% of the rectangle has no surface.",
                        100.0 * static_cast<double>(holes) / static_cast<double>(area(field.frame.size))));
    }
}

} // namespace

Terrain terrainFromMesh(const Mesh& mesh, ImportOptions options, const Progress& progress)
{
    Terrain terrain;
    const glm::dmat3 axes = chooseAxes(mesh, options.up, terrain.notes);
    const glm::dmat3 toWorld = axes * chooseUnit(mesh, options.unit, terrain.notes);
    terrain.bounds = worldBounds(mesh, toWorld);
    checkFootprint(terrain.bounds);

    options.resolution = options.resolution.value_or(defaultResolution(mesh));
    const GridFrame frame =
        GridFrame::covering(planar(terrain.bounds.min), planar(terrain.bounds.max), *options.resolution);
    const dvec2 samplesPerMetre = 1.0 / frame.cell();
    std::vector<vec3> vertices(mesh.positions.size());
    std::ranges::transform(mesh.positions, vertices.begin(), [&](vec3 position) {
        const dvec3 world = toWorld * (mesh.origin + dvec3(position));
        const dvec2 sample =
            glm::clamp((planar(world) - frame.min) * samplesPerMetre, dvec2(0), dvec2(frame.size - 1));
        return vec3(sample.x, world.y, sample.y);
    });
    terrain.field = {frame, rasterizeTop(std::move(vertices), mesh.triangles, frame.size, progress)};
    terrain.options = options;
    maskHoles(terrain);
    return terrain;
}

} // namespace imprint

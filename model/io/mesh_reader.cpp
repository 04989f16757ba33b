#include "model/io/mesh_reader.h"

#include "model/core/error.h"
#include "model/io/assimp_reader.h"
#include "model/io/collada_instances.h"
#include "model/io/gltf_geometry.h"
#include "model/io/obj_reader.h"
#include "model/io/truncation.h"

#include <span>

namespace imprint {
namespace {

Mesh readByFormat(const Path& path, const Progress& progress)
{
    const MappedFile file(path);
    const std::string extension = extensionOf(path);
    if (extension == ".obj") {
        return readObj(file.bytes(), progress);
    }
    if (extension == ".gltf" || extension == ".glb") {
        return readWithAssimp(path, progress, gltfGeometryOnly(file.bytes()));
    }
    if (extension == ".ply") {
        checkPlyIsWhole(file.bytes());
    } else if (extension == ".stl") {
        checkStlIsWhole(file.bytes());
    } else if (extension == ".dae") {
        checkColladaInstances(file.bytes());
    }
    return readWithAssimp(path, progress);
}

} // namespace

const std::vector<std::string>& meshExtensions()
{
    static const std::vector<std::string> extensions{".obj", ".fbx", ".gltf", ".glb", ".ply", ".stl", ".dae"};
    return extensions;
}

Mesh readMesh(const Path& path, const Progress& progress)
{
    Mesh mesh = readByFormat(path, progress);
    mesh.fileName = toText(path.filename());
    checkMesh(mesh);
    return mesh;
}

MeshPtr sharedMesh(const Path& path)
{
    return withSubject(toText(path), [&] { return std::make_shared<const Mesh>(readMesh(path)); });
}

} // namespace imprint

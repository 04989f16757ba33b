#include "model/io/mesh_reader.h"

#include "model/core/error.h"
#include "model/io/gltf_geometry.h"
#include "model/io/obj_reader.h"
#include "model/io/truncation.h"

#include <assimp/DefaultIOSystem.h>
#include <assimp/Importer.hpp>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <glm/gtc/type_ptr.hpp>

#include <span>

namespace imprint {
namespace {

/// Gives Assimp our bytes for the main file, and the disk for the files beside it.
class MainFileInMemory : public Assimp::DefaultIOSystem {
public:
    MainFileInMemory(std::string path, std::string_view bytes) : m_path(std::move(path)), m_bytes(bytes) {}

    Assimp::IOStream* Open(const char* path, const char* mode) override
    {
        if (path != m_path) {
            return DefaultIOSystem::Open(path, mode);
        }
        return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(m_bytes.data()),
                                          m_bytes.size());
    }

private:
    std::string m_path;
    std::string_view m_bytes;
};

glm::dmat4 toMatrix(const aiMatrix4x4& rows)
{
    return glm::transpose(glm::dmat4(glm::make_mat4(&rows.a1)));
}

void appendPart(Mesh& mesh, const aiMesh& part, const glm::dmat4& transform, std::string name)
{
    const auto firstVertex = static_cast<unsigned>(mesh.positions.size());
    for (const aiVector3D& local : std::span(part.mVertices, part.mNumVertices)) {
        const dvec3 position(transform * glm::dvec4(local.x, local.y, local.z, 1));
        if (mesh.positions.empty()) {
            mesh.origin = originNear(position);
        }
        mesh.positions.emplace_back(position - mesh.origin);
    }
    if (part.HasTextureCoords(0)) {
        mesh.uvs.resize(firstVertex);
        for (const aiVector3D& uv : std::span(part.mTextureCoords[0], part.mNumVertices)) {
            mesh.uvs.emplace_back(uv.x, uv.y);
        }
    }
    mesh.parts.push_back({std::move(name), mesh.triangles.size()});
    const int second = glm::determinant(transform) < 0 ? 2 : 1; // a mirroring node keeps its faces outward
    for (const aiFace& face : std::span(part.mFaces, part.mNumFaces)) {
        if (face.mNumIndices == 3) {
            mesh.triangles.push_back(
                Triangle(face.mIndices[0], face.mIndices[second], face.mIndices[3 - second]) + firstVertex);
        }
    }
}

void appendNode(Mesh& mesh, const aiScene& scene, const aiNode& node, const glm::dmat4& transform)
{
    for (const unsigned index : std::span(node.mMeshes, node.mNumMeshes)) {
        appendPart(mesh, *scene.mMeshes[index], transform, node.mName.C_Str());
    }
    for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) {
        appendNode(mesh, scene, *child, transform * toMatrix(child->mTransformation));
    }
}

/// Assimp 5.2 reports an FBX file's axes and unit, and applies neither.
void readFbxConventions(Mesh& mesh, const aiMetadata& metadata)
{
    float centimetres = 0;
    if (metadata.Get("UnitScaleFactor", centimetres) && centimetres > 0) {
        mesh.unit = centimetres / 100.0;
    }
    glm::dmat3 axes(0);
    int row = 0;
    for (const std::string key : {"CoordAxis", "UpAxis", "FrontAxis"}) {
        std::int32_t axis = -1;
        std::int32_t sign = 1;
        metadata.Get(key + "Sign", sign);
        if (metadata.Get(key, axis) && axis >= 0 && axis < 3) {
            axes[axis][row] = sign < 0 ? -1 : 1;
        }
        ++row;
    }
    if (glm::determinant(axes) != 0) {
        mesh.axes = axes;
    }
}

Mesh readWithAssimp(const Path& path, std::string_view bytes)
{
    const std::string name = toText(path);
    Assimp::Importer importer;
    importer.SetIOHandler(new MainFileInMemory(name, bytes));
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_READ_MATERIALS, false);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_READ_TEXTURES, false);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_READ_ANIMATIONS, false);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    const aiScene* scene = importer.ReadFile(name, aiProcess_Triangulate);
    if (!scene || !scene->mRootNode) {
        throw Error("not a readable mesh ({})", importer.GetErrorString());
    }

    Mesh mesh;
    glm::dmat4 root = toMatrix(scene->mRootNode->mTransformation);
    const std::string extension = extensionOf(path);
    if (extension == ".fbx" && scene->mMetaData) {
        readFbxConventions(mesh, *scene->mMetaData);
        root = glm::dmat4(1); // later versions of Assimp put those same conventions here
    } else if (extension == ".dae") {
        // Assimp folds Collada's unit and up axis into the root; taken out, they can be overridden.
        mesh.unit = glm::length(dvec3(root[0]));
        mesh.axes = glm::dmat3(root) / *mesh.unit;
        root = glm::dmat4(1);
    } else if (extension == ".gltf" || extension == ".glb") {
        mesh.unit = 1;
        mesh.axes = glm::dmat3(1);
    }
    appendNode(mesh, *scene, *scene->mRootNode, root);
    if (!mesh.uvs.empty()) {
        mesh.uvs.resize(mesh.positions.size());
        mesh.uvTriangles = mesh.triangles;
    }
    return mesh;
}

Mesh readByFormat(const Path& path, const Progress& progress)
{
    const MappedFile file(path);
    const std::string extension = extensionOf(path);
    if (extension == ".obj") {
        return readObj(file.bytes(), progress);
    }
    if (extension == ".gltf" || extension == ".glb") {
        return readWithAssimp(path, gltfGeometryOnly(file.bytes()));
    }
    if (extension == ".ply") {
        checkPlyIsWhole(file.bytes());
    } else if (extension == ".stl") {
        checkStlIsWhole(file.bytes());
    }
    return readWithAssimp(path, file.bytes());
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

#include "model/io/assimp_reader.h"

#include "model/core/limits.h"
#include "model/io/mesh_archive.h"

#include <QCoreApplication>
#include <QFile>
#include <QProcess>
#include <QScopeGuard>
#include <QTemporaryDir>
#include <assimp/DefaultIOSystem.h>
#include <assimp/Importer.hpp>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <glm/gtc/type_ptr.hpp>

namespace imprint {
namespace {

constexpr const char* readerOption = "--assimp-reader";
constexpr const char* indexEntry = "index.json";
constexpr const char* meshFolder = "mesh";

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

/// The triangles under a node, with each instance counted; or a third of the vertices, if those are more.
std::size_t sizeOf(const aiScene& scene, const aiNode& node)
{
    std::size_t size = 0;
    for (const unsigned index : std::span(node.mMeshes, node.mNumMeshes)) {
        size += std::max(scene.mMeshes[index]->mNumFaces, scene.mMeshes[index]->mNumVertices / 3);
    }
    for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) {
        size += sizeOf(scene, *child);
    }
    return size;
}

Mesh meshOf(const aiScene& scene, const std::string& extension)
{
    Mesh mesh;
    glm::dmat4 root = toMatrix(scene.mRootNode->mTransformation);

    if (extension == ".fbx" && scene.mMetaData) {
        readFbxConventions(mesh, *scene.mMetaData);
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
    appendNode(mesh, scene, *scene.mRootNode, root);
    if (!mesh.uvs.empty()) {
        mesh.uvs.resize(mesh.positions.size());
        mesh.uvTriangles = mesh.triangles;
    }
    return mesh;
}

/// An archive whose index holds the scene's "size" and, within the limit, its "mesh".
Bytes answerFor(const Path& path, std::string_view bytes)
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
        throw Error("{}", importer.GetErrorString());
    }
    ArchiveWriter archive;
    Json answer{{"size", sizeOf(*scene, *scene->mRootNode)}};
    if (answer["size"] <= limits::triangles) {
        answer["mesh"] = writeMesh(archive, meshFolder, meshOf(*scene, extensionOf(path)));
    }
    archive.add(indexEntry, formatJson(answer));
    return archive.finish();
}

/// With none of writeFile()'s waiting for the disk.
void writeScratch(const Path& path, std::string_view bytes)
{
    QFile file(toQString(path));
    if (!file.open(QIODevice::WriteOnly) ||
        file.write(bytes.data(), std::ssize(bytes)) != std::ssize(bytes) || !file.flush()) {
        throw Error("{}: cannot be written: {}", toText(path), file.errorString().toStdString());
    }
}

} // namespace

Mesh readWithAssimp(const Path& path, const Progress& progress, const std::optional<Bytes>& contents)
{
    const QTemporaryDir scratch;
    if (!scratch.isValid()) {
        throw Error("no temporary folder could be made: {}", scratch.errorString().toStdString());
    }
    const Path folder = toPath(scratch.path());
    const Path source = contents ? folder / "contents" : path;
    if (contents) {
        writeScratch(source, *contents);
    }

    QProcess reader;
    const QScopeGuard stop([&] {
        reader.kill();
        reader.waitForFinished();
    });
    reader.start(QCoreApplication::applicationFilePath(),
                 {readerOption, toQString(path), toQString(source), toQString(folder / "answer")});
    while (!reader.waitForFinished(50) && reader.state() != QProcess::NotRunning) {
        progress.report(0);
    }
    if (reader.error() == QProcess::FailedToStart) {
        throw Error("the mesh reader could not be started: {}", reader.errorString().toStdString());
    }
    if (reader.exitStatus() == QProcess::CrashExit) {
        throw Error("the mesh is damaged or nests too deeply; export it again");
    }
    if (reader.exitCode() != 0) {
        throw Error("not a readable mesh ({})", reader.readAllStandardError().toStdString());
    }

    const MappedFile file(folder / "answer");
    const ArchiveReader archive(file.bytes());
    const Json answer = parseJson(archive.read(indexEntry));
    checkTriangleCount(answer.at("size"));
    return readMesh(archive, meshFolder, answer.at("mesh"));
}

void serveAssimpReader(int argc, char** argv)
{
    if (argc != 5 || std::string_view(argv[1]) != readerOption) {
        return;
    }
    const QCoreApplication application(argc, argv); // for its arguments, which are UTF-8 on Windows too
    const auto argument = [](int index) { return toPath(QCoreApplication::arguments()[index]); };
    try {
        writeScratch(argument(4), answerFor(argument(2), MappedFile(argument(3)).bytes()));
    } catch (const std::exception& failure) {
        fmt::print(stderr, "{}", failure.what());
        std::_Exit(1);
    }
    std::_Exit(0);
}

} // namespace imprint

#pragma once

#include "model/core/math.h"
#include "tests/support/testing.h"

#include <assimp/Importer.hpp>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

namespace imprint::testing {

using Triangles = std::vector<std::array<dvec3, 3>>;

inline Path corpus(const QString& name)
{
    return toPath(qEnvironmentVariable("IMPRINT_CORPUS")) / toPath(name);
}

/// Straight from Assimp, which flattens the nodes itself; this shares nothing with our reader.
inline Triangles referenceTriangles(const Path& file, double scale, bool zUp)
{
    const Bytes bytes = contentsOf(file); // from memory, so that it sees no material file
    Assimp::Importer importer;
    const aiScene* scene = importer.ReadFileFromMemory(bytes.data(), bytes.size(),
                                                       aiProcess_Triangulate | aiProcess_PreTransformVertices,
                                                       extensionOf(file).substr(1).c_str());
    Triangles triangles;
    for (const aiMesh* mesh : std::span(scene->mMeshes, scene->mNumMeshes)) {
        for (const aiFace& face : std::span(mesh->mFaces, mesh->mNumFaces)) {
            const auto corner = [&](int i) {
                const aiVector3D p = mesh->mVertices[face.mIndices[i]];
                return scale * (zUp ? dvec3(p.x, p.z, -p.y) : dvec3(p.x, p.y, p.z));
            };
            if (face.mNumIndices == 3) {
                triangles.push_back({corner(0), corner(1), corner(2)});
            }
        }
    }
    return triangles;
}

/// Möller and Trumbore's test against every triangle: how far along `ray` the first one lies.
inline std::optional<double> castRay(const Triangles& triangles, const Ray& ray)
{
    std::optional<double> nearest;
    for (const auto& [a, b, c] : triangles) {
        const dvec3 p = glm::cross(ray.direction, c - a);
        const double determinant = glm::dot(b - a, p);
        const dvec3 t = ray.origin - a;
        const dvec3 q = glm::cross(t, b - a);
        const double u = glm::dot(t, p) / determinant;
        const double v = glm::dot(ray.direction, q) / determinant;
        if (u >= -1e-9 && v >= -1e-9 && u + v <= 1 + 1e-9) {
            nearest = std::min(nearest.value_or(1e30), glm::dot(c - a, q) / determinant);
        }
    }
    return nearest;
}

} // namespace imprint::testing

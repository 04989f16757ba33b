#pragma once

#include "renderer/scene/body_view.h"
#include "renderer/scene/camera.h"
#include "renderer/scene/ground_view.h"
#include "renderer/scene/scene_target.h"
#include "renderer/scene/scene_textures.h"
#include "renderer/scene/terrain_view.h"
#include "renderer/scene/water_view.h"

namespace imprint {

/// A GPU always draws Full. A software device draws Draft while things move, and Refined at rest.
enum class Quality { Draft, Refined, Full };

/// Draws a project into an image of its own; it knows no window.
class SceneRenderer {
public:
    SceneRenderer(Gpu& gpu, Simulation& simulation);
    ~SceneRenderer();

    /// The first update must be a whole one, and each later one must follow from the one before.
    /// It is uploaded by proceed(), or else by the next draw() or apply().
    void apply(SceneUpdatePtr update);

    /// Uploads for about `patience` seconds, so that a large terrain does not stall the caller.
    void proceed(double patience);
    bool isUploading() const { return m_arriving != nullptr; }

    /// As of the last update.
    const Project& project() const { return m_project; }
    bool hasScene() const { return m_pyramid.has_value(); }

    /// Records and submits a picture for a view of `size` pixels.
    void draw(const Camera& camera, ivec2 size, Quality quality);

    const Image& picture() const { return m_target.color(); }

    /// The top-left part of picture() that the last draw() filled; a draft is smaller than the view.
    ivec2 drawnSize() const { return m_drawnSize; }

    /// The last picture. Waits for the device.
    Raster<Rgba8> readPicture() { return m_gpu.download(picture(), m_drawnSize); }

private:
    LodView lodView(const Camera& camera, double aspect, int patchQuads) const;
    void recordOpaque();
    void recordAntialiasing();

    Gpu& m_gpu;
    Simulation& m_simulation;
    GroundField& m_ground;
    Project m_project;
    SceneUpdatePtr m_arriving;
    std::optional<HeightPyramid> m_pyramid;
    ivec2 m_weightSize{0};
    ivec2 m_drawnSize{0};

    Bindings m_bindings;
    SceneTextures m_textures;
    GroundView m_groundView;
    SceneTarget m_target;
    WaterView m_water;
    BodyView m_bodies;
    TerrainView m_terrain;
    Buffer m_uniforms;
    vk::UniqueSampler m_smooth;
    vk::UniqueSampler m_exact;
    vk::UniquePipeline m_sky;
    vk::UniquePipeline m_antialias;
};

} // namespace imprint

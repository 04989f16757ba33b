#pragma once

#include "model/project/project.h"
#include "renderer/scene/terrain_lod.h"
#include "renderer/scene/water_surface.h"
#include "renderer/scene/weight_tiles.h"

namespace imprint {

/// What the GPU's copy of a project needs, to go from one version to the next. Making it is the slow part,
/// needs no device, and may run on any thread.
struct SceneUpdate {
    struct LayerMips {
        std::uint32_t index;
        MipChain albedo;
        MipChain normal;
    };

    Project project;
    std::optional<HeightPyramid> pyramid; // set when the terrain is new, and not just sculpted
    MipChain surface;                     // empty unless the terrain or the sun changed
    std::optional<std::shared_ptr<const WaterSurface>> water; // set when it changed; null for no water
    std::optional<Region>
        sculpted; // `surface` and `sculptedHeights` hold this alone, and a relighting is due
    Raster<float> sculptedHeights;
    int textureSide = 0;
    std::vector<LayerMips> layers;
    WeightUpdate weights;
    std::vector<float> meshCorners; // empty unless the mesh that is shown is new
};

using SceneUpdatePtr = std::shared_ptr<const SceneUpdate>;

/// The texture arrays grow in steps, and all layers are sent again when they do.
std::uint32_t layerSlots(const Project& project);

struct SceneRequest {
    WeightUpdate::Scope scope = WeightUpdate::Scope::Changed;
    int band = 0;
    /// For a software device, whose memory is the program's own: lighting and weights have at most 4097
    /// samples a side, and many layers have textures of half the size.
    bool savesMemory = false;
    /// Sends only what a dab of sculpting has touched, and leaves the shadows around it and the water as they
    /// were.
    bool sculptsRoughly = false;
    bool relights = false; // as must follow that
};

/// With no `before`, everything.
SceneUpdatePtr prepareScene(const std::optional<Project>& before, const Project& after,
                            const Progress& progress = {}, const SceneRequest& request = {});

} // namespace imprint

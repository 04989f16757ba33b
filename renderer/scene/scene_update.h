#pragma once

#include "model/project/project.h"
#include "renderer/scene/mip_chain.h"
#include "renderer/scene/terrain_lod.h"
#include "renderer/scene/water_surface.h"

namespace imprint {

/// What the GPU's copy of a project needs, to go from one version to the next. Making it is the slow part,
/// needs no device, and may run on any thread.
struct SceneUpdate {
    static constexpr int textureSide = 1024;

    struct LayerImages {
        std::uint32_t index;
        MipChain albedo;
        MipChain normal;
    };

    /// Each texel's four strongest layers: their numbers in the bytes of x, and their weights in those of y.
    struct WeightTile {
        ivec2 origin{0};
        Raster<glm::uvec2> texels;
    };

    Project project;
    std::shared_ptr<const HeightPyramid> pyramid;             // set when the terrain is new
    MipChain surface;                                         // empty unless the terrain or the sun changed
    std::optional<std::shared_ptr<const WaterSurface>> water; // set when it changed; null for no water
    std::vector<LayerImages> layers;
    std::vector<WeightTile> weights;
};

using SceneUpdatePtr = std::shared_ptr<const SceneUpdate>;

/// The texture arrays grow in steps, and all layers are sent again when they do.
std::uint32_t layerSlots(const Project& project);

/// With no `before`, everything.
SceneUpdatePtr prepareScene(const std::optional<Project>& before, const Project& after,
                            const Progress& progress = {});

} // namespace imprint

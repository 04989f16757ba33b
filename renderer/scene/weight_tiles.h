#pragma once

#include "model/project/project.h"
#include "renderer/scene/mip_chain.h"

namespace imprint {

/// The viewport's copy of some weights.
struct WeightTile {
    static constexpr std::uint32_t baseLevels = 6;

    ivec2 tile{0};
    /// Each texel's four strongest layers: their numbers in the bytes of x, and their weights in those of y.
    Raster<glm::uvec2> texels;
    /// The layers' mean colours, for the distance, from half the size down.
    MipChain base;
};

struct WeightUpdate {
    enum class Scope {
        Changed,
        Draft, // coarse, and soon made
        Whole  // as must follow a draft, a band at a time so that little is held twice
    };

    ivec2 size{0};
    bool isDraft = false;
    bool inMeshUvs = false;
    std::optional<int> nextBand; // until the last has come, the draft stays in view
    std::vector<WeightTile> tiles;
};

/// Whether the viewport shows the terrain's source rather than its heights.
bool showsMesh(const Project& project);

/// Whether the change makes so many weights stale that a draft should go first.
bool wantsDraft(const std::optional<Project>& before, const Project& after);

WeightUpdate prepareWeights(const std::optional<Project>& before, const Project& after,
                            WeightUpdate::Scope scope, int band, int longestSide, const Progress& progress);

} // namespace imprint

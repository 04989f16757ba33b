#pragma once

#include "model/physics/ground_material.h"

namespace imprint {

/// For a game's footstep sounds.
enum class Footstep { Flat, Deep, Icy };

/// The share of its speed that a walker keeps when it sinks `depth` m.
inline double speedFactor(const GroundMaterial& ground, double depth)
{
    return 1 / (1 + std::pow(std::max(depth, 0.0) / ground.halfSpeedDepth, 2));
}

/// `depth` is how far the foot would sink from the surface as it is now, in m.
inline Footstep footstepClass(const GroundMaterial& ground, double depth, double compaction)
{
    if (ground.icyFrom && compaction >= *ground.icyFrom) {
        return Footstep::Icy;
    }
    return depth >= ground.deepFrom ? Footstep::Deep : Footstep::Flat;
}

} // namespace imprint

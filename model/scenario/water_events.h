#pragma once

#include "model/water/ripple_source.h"
#include "model/water/water_map.h"
#include "model/water/wind_waves.h"

namespace imprint {

/// The water that a take plays in.
struct WaterStage {
    WaterMap map;
    WaterMaterial material;
    WindWaves wind{material};
};

/// What the actors do to the water in one step.
struct WaterEvents {
    std::vector<RippleSource> sources;
    std::vector<Splash> splashes;

    /// A dip with foam and spray, where something `radius` m wide meets the surface at `speed` m/s.
    void addSplash(const WaterStage& stage, RippleSource::Rank rank, const Splash& splash, int priority);
};

/// The drops of one step that fall on a rectangle, or the first `most` of them.
std::vector<RippleSource> rainOn(dvec2 corner, dvec2 size, std::int64_t step, const WaterMaterial& water,
                                 std::size_t most);

} // namespace imprint

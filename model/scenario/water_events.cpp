#include "model/scenario/water_events.h"

#include "model/core/noise.h"
#include "model/scenario/fixed_clock.h"

namespace imprint {

void WaterEvents::addSplash(const WaterStage& stage, RippleSource::Rank rank, const Splash& splash,
                            int priority)
{
    const double gain = stage.material.splash;
    const double dip = std::min(0.05 * splash.speed * std::sqrt(splash.radius), 0.6 * splash.radius);
    sources.push_back({rank,
                       0.7 * splash.radius,
                       {planar(splash.at), -gain * dip},
                       {},
                       gain * std::min(0.25 * splash.speed, 1.2),
                       priority});
    if (gain > 0) {
        splashes.push_back(splash);
        splashes.back().speed *= 0.75 * std::sqrt(gain);
    }
}

std::vector<RippleSource> rainOn(dvec2 corner, dvec2 size, std::int64_t step, const WaterMaterial& water,
                                 std::size_t most)
{
    const auto random = [&](std::size_t drop, std::uint32_t which) {
        return randomAt({static_cast<int>(step), static_cast<int>(drop)}, which);
    };
    const auto count = static_cast<std::size_t>(
        std::min(water.rain * size.x * size.y * FixedClock::timeOf(1), 1e6) + random(0, 0));
    std::vector<RippleSource> drops;
    for (std::size_t drop = 0; drop < std::min(count, most); ++drop) {
        drops.push_back(
            {RippleSource::Rank::Rain,
             0.02,
             {corner + size * dvec2(random(drop, 1), random(drop, 2)), -0.03 * (0.5 + random(drop, 3))}});
    }
    return drops;
}

} // namespace imprint

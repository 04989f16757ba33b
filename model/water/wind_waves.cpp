#include "model/water/wind_waves.h"

#include "model/core/noise.h"

#include <numbers>

namespace imprint {

WindWaves::WindWaves(const WaterMaterial& water)
{
    if (water.wind < 0.05) {
        return;
    }
    // JONSWAP's growth with fetch (Hasselmann et al. 1973), up to a fully developed sea.
    constexpr double fetch = 500; // m
    const double scale = water.wind * water.wind / gravity;
    const double reach = std::min(fetch / scale, 2e4);
    const double significantHeight = 0.0016 * std::sqrt(reach) * scale;
    const double peakFrequency = 2 * std::numbers::pi * 3.5 * std::pow(reach, -0.33) * gravity / water.wind;
    double variance = 0;
    for (int index = 0; index < count; ++index) {
        const double frequency = peakFrequency * 0.85 * std::pow(1.135, index);
        const double veer = (index % 2 == 0 ? 1 : -1) * (6 + (14 + 5 * index) * randomAt({index, 0}, 5));
        const double amplitude = std::pow(std::max(frequency / peakFrequency, peakFrequency / frequency), -2);
        m_waves.push_back(
            {planar(compassDirection(water.windBearing + 180 + veer, 0)) * frequency * frequency / gravity,
             amplitude, frequency, 2 * std::numbers::pi * randomAt({index, 1}, 5)});
        variance += amplitude * amplitude / 2;
    }
    for (Wave& wave : m_waves) {
        wave.amplitude *= significantHeight / 4 / std::sqrt(variance);
    }
}

double WindWaves::heightAt(dvec2 world, double depth, double time) const
{
    double height = 0;
    for (const Wave& wave : m_waves) {
        height += wave.amplitude * std::sin(wave.phaseAt(world, time));
    }
    return height * smoothstep(0.0, fullDepth, depth);
}

} // namespace imprint

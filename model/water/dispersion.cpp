#include "model/water/dispersion.h"

#include "model/core/math.h"
#include "model/core/recent_cache.h"

#include <memory>
#include <numbers>
#include <numeric>

namespace imprint {
namespace {

using Weights = std::array<double, mostRippleLevels>;

// The table runs from a hundredth of a cell to over 600, in thirds of an octave.
constexpr float shallowest = 0.01F;
constexpr float stepsPerOctave = 3;
constexpr int depthCount = 49;

/// What each level does to a plane wave.
Weights responsesTo(dvec2 number)
{
    Weights responses{};
    double passed = 1;
    for (double& response : responses) {
        response = passed * (4 - 2 * std::cos(number.x) - 2 * std::cos(number.y));
        passed *= std::pow(std::cos(number.x / 2) * std::cos(number.y / 2), 6);
        number *= 2.0;
    }
    return responses;
}

/// Least squares on the relative error, with no weight below 0, by coordinate descent.
Weights fit(int levels, double depth)
{
    std::array<Weights, mostRippleLevels> normal{};
    Weights goal{};
    for (double wavelength = 7; wavelength <= std::max(std::exp2(levels + 1), 8.0); wavelength *= 1.09) {
        const double number = 2 * std::numbers::pi / wavelength;
        for (const double bearing : {0.0, 45.0}) { // the slowest way across the grid, and the fastest
            const Weights responses = responsesTo(planar(compassDirection(bearing, 0)) * number);
            // Aliasing between levels, which responsesTo() leaves out, slows waves in deep water by 1.4%.
            const double deepness = std::tanh(number * depth);
            const double exact = number * deepness * (1 + 0.028 * deepness * deepness);
            for (int row = 0; row < levels; ++row) {
                goal[row] += responses[row] / exact;
                for (int column = 0; column < levels; ++column) {
                    normal[row][column] += responses[row] * responses[column] / (exact * exact);
                }
            }
        }
    }
    Weights weights{};
    for (int sweep = 0; sweep < 400 * levels; ++sweep) {
        const int level = sweep % levels;
        const double fitted = std::inner_product(weights.begin(), weights.end(), normal[level].begin(), 0.0);
        weights[level] = std::max(weights[level] + (goal[level] - fitted) / normal[level][level], 0.0);
    }
    return weights;
}

} // namespace

const Dispersion& Dispersion::of(int levels)
{
    static RecentCache<int, std::shared_ptr<const Dispersion>> fitted(
        std::numeric_limits<std::size_t>::max());
    return *fitted.get(levels, [&] { return std::make_shared<const Dispersion>(Dispersion(levels)); });
}

Dispersion::Dispersion(int levels) : m_byDepth(depthCount)
{
    for (int index = 0; index < depthCount; ++index) {
        std::ranges::copy(fit(levels, shallowest * std::exp2(static_cast<float>(index) / stepsPerOctave)),
                          m_byDepth[index].begin());
    }
}

float Dispersion::weight(int level, float depth) const
{
    const float place = std::clamp(stepsPerOctave * std::log2(depth / shallowest), 0.0F, depthCount - 1.001F);
    const auto index = static_cast<int>(place);
    return glm::mix(m_byDepth[index][level], m_byDepth[index + 1][level], place - static_cast<float>(index));
}

} // namespace imprint

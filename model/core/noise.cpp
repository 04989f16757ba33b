#include "model/core/noise.h"

namespace imprint {
namespace {

std::uint32_t hash(ivec2 point, std::uint32_t seed)
{
    std::uint32_t bits = static_cast<std::uint32_t>(point.x) * 0x8da6b343U +
                         static_cast<std::uint32_t>(point.y) * 0xd8163841U + seed * 0xcb1ab31fU;
    bits = (bits ^ (bits >> 16)) * 0x7feb352dU;
    bits = (bits ^ (bits >> 15)) * 0x846ca68bU;
    return bits ^ (bits >> 16);
}

vec2 randomPair(ivec2 point, std::uint32_t seed)
{
    const std::uint32_t bits = hash(point, seed);
    return vec2(bits & 0xffffU, bits >> 16) / 65536.0F;
}

/// One row of a lattice, eased out to `side` samples for each of its `cells.y` rows.
Raster<float> latticeRows(int side, ivec2 cells, std::uint32_t seed)
{
    const float shift = randomAt(cells, seed); // keeps the octaves' lattices from lining up
    return Raster<float>::generate({side, cells.y}, [&](int x, int y) {
        const float at = static_cast<float>(x * cells.x) / static_cast<float>(side) + shift;
        const int cell = static_cast<int>(at);
        const float value =
            glm::mix(randomAt({cell % cells.x, y}, seed), randomAt({(cell + 1) % cells.x, y}, seed),
                     smoothstep(0.0F, 1.0F, at - static_cast<float>(cell)));
        return 2 * value - 1;
    });
}

} // namespace

float randomAt(ivec2 point, std::uint32_t seed)
{
    return static_cast<float>(hash(point, seed) >> 8) / (1 << 24);
}

float gradientNoise(vec2 at, std::uint32_t seed)
{
    const ivec2 cell(glm::floor(at));
    const vec2 part = at - vec2(cell);
    const vec2 ease = part * part * part * (part * (part * 6.0F - 15.0F) + 10.0F);
    const auto corner = [&](int x, int y) {
        return glm::dot(randomPair(cell + ivec2(x, y), seed) - 0.5F, part - vec2(x, y));
    };
    return 3.4F * glm::mix(glm::mix(corner(0, 0), corner(1, 0), ease.x),
                           glm::mix(corner(0, 1), corner(1, 1), ease.x), ease.y);
}

float fractalNoise(vec2 at, int octaves, std::uint32_t seed)
{
    float sum = 0;
    float strength = 0.6F;
    for (int octave = 0; octave < octaves; ++octave) {
        sum += strength * gradientNoise(at, seed + octave);
        at = vec2(1.6F * at.x - 1.2F * at.y, 1.2F * at.x + 1.6F * at.y); // doubles, and turns off the axes
        strength /= 2;
    }
    return sum;
}

Raster<float> tilingNoise(int side, ivec2 cells, int finestCells, float gain, std::uint32_t seed)
{
    std::vector<std::pair<Raster<float>, float>> octaves;
    float power = 0;
    for (float strength = 1; std::max(cells.x, cells.y) <= finestCells; cells *= 2, strength *= gain) {
        octaves.emplace_back(latticeRows(side, cells, ++seed), strength);
        power += strength * strength;
    }
    Raster<float> noise(ivec2{side});
    parallelFor(side, [&](int y) {
        const std::span<float> out = noise.row(y);
        for (const auto& [rows, strength] : octaves) {
            const float at = static_cast<float>(y * rows.height()) / static_cast<float>(side) +
                             randomAt(rows.size(), seed);
            const int cell = static_cast<int>(at);
            const float ease = smoothstep(0.0F, 1.0F, at - static_cast<float>(cell));
            const float scale = strength / std::sqrt(power);
            const std::span<const float> above = rows.row(cell % rows.height());
            const std::span<const float> below = rows.row((cell + 1) % rows.height());
            for (std::size_t x = 0; x < out.size(); ++x) {
                out[x] += scale * (above[x] + (below[x] - above[x]) * ease);
            }
        }
    });
    return noise;
}

NearestSite nearestSite(vec2 at, int period, std::uint32_t seed)
{
    const ivec2 home(glm::floor(at));
    const ivec2 wrappedHome = (home % period + period) % period;
    const auto wrap = [period](int cell) {
        return cell < 0 ? cell + period : (cell < period ? cell : cell - period);
    };
    vec2 nearestOffset(0);
    ivec2 nearestCell(0);
    float nearest = 9;
    float second = 9;
    for (int y = -1; y <= 1; ++y) {
        for (int x = -1; x <= 1; ++x) {
            const ivec2 cell(wrap(wrappedHome.x + x), wrap(wrappedHome.y + y));
            const vec2 offset = at - vec2(home + ivec2(x, y)) - randomPair(cell, seed);
            const float squared = glm::dot(offset, offset);
            second = std::min(second, std::max(nearest, squared));
            if (squared < nearest) {
                nearest = squared;
                nearestOffset = offset;
                nearestCell = cell;
            }
        }
    }
    return {nearestOffset, std::sqrt(second) - std::sqrt(nearest), randomAt(nearestCell, seed + 1)};
}

} // namespace imprint

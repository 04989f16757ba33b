#include "model/splat/surfaces.h"

#include "model/core/noise.h"
#include "model/core/recent_cache.h"

namespace imprint {
namespace {

constexpr int side = 1024;

struct Texel {
    vec3 color;   // sRGB, 0 to 255
    float height; // in texel widths
};

Raster<float> noise(int cells, int finestCells, float gain, std::uint32_t seed)
{
    return tilingNoise(side, ivec2(cells), finestCells, gain, seed);
}

vec3 blend(vec3 from, vec3 to, float low, float high, float value)
{
    return glm::mix(from, to, smoothstep(low, high, value));
}

NearestSite siteAt(vec2 texel, int period, std::uint32_t seed)
{
    return nearestSite(texel * (static_cast<float>(period) / side), period, seed);
}

Raster<Texel> grass()
{
    const auto patches = noise(4, 32, 0.8F, 10);
    const auto tufts = noise(32, 128, 0.8F, 20);
    const auto upright = tilingNoise(side, {256, 48}, 512, 0.7F, 30);
    const auto lying = tilingNoise(side, {48, 256}, 512, 0.7F, 40);
    const auto lean = noise(48, 96, 0.6F, 50);
    return Raster<Texel>::generate(ivec2(side), [&](int x, int y) {
        const float blades = glm::mix(upright(x, y), lying(x, y), smoothstep(-0.1F, 0.1F, lean(x, y)));
        const vec3 hue = blend({72, 98, 44}, {122, 122, 62}, -0.7F, 1.1F, patches(x, y) + 0.5F * tufts(x, y));
        return Texel{hue * (1 + 0.3F * blades + 0.14F * tufts(x, y)), 1.1F * blades + 2.5F * tufts(x, y)};
    });
}

Raster<Texel> rock()
{
    const auto mass = noise(4, 512, 0.58F, 110);
    const auto warp = noise(6, 128, 0.55F, 130);
    const auto grain = noise(64, 512, 0.9F, 150);
    return Raster<Texel>::generate(ivec2(side), [&](int x, int y) {
        const NearestSite slab = siteAt(vec2(x, y) + 26.0F * vec2(warp(x, y), mass(x, y)), 7, 160);
        const float crack = smoothstep(0.045F, 0.0F, slab.border) * smoothstep(-0.4F, 0.4F, warp(x, y));
        const float tilt =
            slab.offset.x * (slab.shade - 0.5F) + slab.offset.y * (glm::fract(slab.shade * 7) - 0.5F);
        const vec3 hue = blend({98, 97, 98}, {130, 121, 110}, -0.9F, 0.9F, warp(x, y) + slab.shade - 0.5F);
        return Texel{hue * (1 + 0.13F * mass(x, y) + 0.12F * grain(x, y) - 0.4F * crack),
                     26 * mass(x, y) + 60 * tilt * smoothstep(0.0F, 0.2F, slab.border) - 4 * crack};
    });
}

Raster<Texel> dirt()
{
    const auto clods = noise(8, 512, 0.72F, 210);
    const auto damp = noise(4, 32, 0.7F, 230);
    return Raster<Texel>::generate(ivec2(side), [&](int x, int y) {
        const NearestSite site = siteAt(vec2(x, y) + 5 * clods(x, y), 56, 240);
        const float radius = 0.42F * smoothstep(0.45F, 1.0F, site.shade) + 1e-3F;
        const float stone = std::max(0.0F, 1 - glm::dot(site.offset, site.offset) / (radius * radius));
        const vec3 soil =
            blend({92, 72, 54}, {126, 103, 77}, -0.9F, 0.9F, damp(x, y)) * (1 + 0.2F * clods(x, y));
        const vec3 pebble = vec3(132, 124, 114) * (0.7F + 0.5F * glm::fract(site.shade * 31));
        return Texel{blend(soil, pebble, 0.0F, 0.3F, stone),
                     7 * clods(x, y) + 12 * radius * std::sqrt(stone)};
    });
}

Raster<Texel> sand()
{
    const auto drift = noise(4, 16, 0.5F, 310);
    const auto grain = noise(256, 1024, 1.1F, 320);
    return Raster<Texel>::generate(ivec2(side), [&](int x, int y) {
        const float phase = static_cast<float>(7 * x + 23 * y) / side + 1.6F * drift(x, y);
        const float ripple = smoothstep(0.0F, 0.5F, std::abs(glm::fract(phase) - 0.5F));
        return Texel{vec3(194, 172, 132) * (1 + 0.04F * drift(x, y) + 0.03F * ripple + 0.09F * grain(x, y)),
                     2.6F * ripple + 0.3F * grain(x, y)};
    });
}

Raster<Texel> snow()
{
    const auto drifts = tilingNoise(side, {3, 5}, 160, 0.47F, 410);
    const auto crystals = noise(256, 1024, 0.9F, 420);
    return Raster<Texel>::generate(ivec2(side), [&](int x, int y) {
        return Texel{vec3(238, 241, 246) + 3 * drifts(x, y) + 5 * crystals(x, y),
                     11 * drifts(x, y) + 0.22F * crystals(x, y)};
    });
}

Raster<Texel> mud()
{
    const auto lumps = noise(8, 256, 0.6F, 510);
    const auto grit = noise(128, 512, 0.8F, 520);
    return Raster<Texel>::generate(ivec2(side), [&](int x, int y) {
        const float drained = 0.25F + 0.75F * smoothstep(-0.7F, 0.1F, lumps(x, y));
        return Texel{glm::mix(vec3(76, 63, 50), vec3(104, 86, 66) * (1 + 0.14F * grit(x, y)), drained),
                     drained * (9 * (lumps(x, y) + 0.45F) + 0.5F * grit(x, y))};
    });
}

Raster<Texel> plain()
{
    return Raster<Texel>({1, 1}, {vec3(220), 0});
}

SurfaceImages toImages(const Raster<Texel>& texels)
{
    const int wrap = texels.width() - 1;
    const auto height = [&](int x, int y) { return texels(x & wrap, y & wrap).height; };
    const auto [low, high] = std::ranges::minmax(texels.values(), {}, &Texel::height);
    const float middle = (low.height + high.height) / 2;
    const float relief = std::max(high.height - low.height, 1.0F);
    const auto toPixel = [](vec3 unit) { return Rgba8(toByte(unit.x), toByte(unit.y), toByte(unit.z), 255); };
    return {Raster<Rgba8>::generate(texels.size(),
                                    [&](int x, int y) { return toPixel(texels(x, y).color / 255.0F); }),
            Raster<Rgba8>::generate(texels.size(),
                                    [&](int x, int y) {
                                        const vec3 normal(height(x - 1, y) - height(x + 1, y),
                                                          height(x, y + 1) - height(x, y - 1), 2);
                                        return toPixel(glm::normalize(normal) * 0.5F + 0.5F);
                                    }),
            Raster<Rgba8>::generate(texels.size(), [&](int x, int y) {
                return toPixel(vec3(0.5F + (height(x, y) - middle) / relief));
            })};
}

} // namespace

const SurfaceImages& builtinSurface(Surface surface)
{
    static constexpr std::array generators{plain, grass, rock, dirt, sand, snow, mud};
    static RecentCache<Surface, std::shared_ptr<const SurfaceImages>> made(
        std::numeric_limits<std::size_t>::max());
    return *made.get(surface, [&] {
        return std::make_shared<const SurfaceImages>(
            toImages(generators[static_cast<std::size_t>(surface)]()));
    });
}

} // namespace imprint

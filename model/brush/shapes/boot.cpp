#include "model/brush/shapes/distance_fields.h"
#include "model/brush/shapes/generators.h"
#include "model/core/box.h"

namespace imprint {
namespace {

/// A right sole, clockwise from the back of the heel, in lengths; the toe lies between the two halves.
std::vector<vec2> soleOutline(BootDesign::Toe toe)
{
    std::vector<vec2> points{{0.01F, -0.505F}, {-0.08F, -0.49F},  {-0.13F, -0.41F}, {-0.125F, -0.27F},
                             {-0.1F, -0.13F},  {-0.115F, -0.02F}, {-0.18F, 0.12F},  {-0.192F, 0.24F}};
    const std::array<std::vector<vec2>, 3> toes{
        {{{-0.17F, 0.39F}, {-0.11F, 0.49F}, {-0.02F, 0.51F}, {0.075F, 0.46F}, {0.15F, 0.34F}},
         {{-0.14F, 0.37F}, {-0.07F, 0.48F}, {-0.025F, 0.52F}, {0.03F, 0.46F}, {0.12F, 0.33F}},
         {{-0.165F, 0.4F}, {-0.14F, 0.495F}, {-0.02F, 0.505F}, {0.1F, 0.49F}, {0.145F, 0.37F}}}};
    std::ranges::copy(toes[static_cast<std::size_t>(toe)], std::back_inserter(points));
    points.insert(points.end(), {{0.19F, 0.18F},
                                 {0.18F, 0.03F},
                                 {0.145F, -0.12F},
                                 {0.145F, -0.28F},
                                 {0.148F, -0.41F},
                                 {0.1F, -0.49F}});
    return points;
}

/// Chaikin's corner cutting, which tends to a quadratic B-spline.
std::vector<vec2> rounded(std::vector<vec2> points)
{
    for (int round = 0; round < 3; ++round) {
        std::vector<vec2> finer;
        for (std::size_t i = 0; i < points.size(); ++i) {
            const vec2 next = points[(i + 1) % points.size()];
            finer.insert(finer.end(), {glm::mix(points[i], next, 0.25F), glm::mix(points[i], next, 0.75F)});
        }
        points = std::move(finer);
    }
    return points;
}

/// The inset in a closed outline that is stretched to fill `size`. It is smooth, so a coarse grid holds it.
class OutlineField {
public:
    OutlineField(std::vector<vec2> points, vec2 size) : m_size(size)
    {
        const auto [low, high] = boxAround(points);
        for (vec2& point : points) {
            point = ((point - low) / (high - low) - 0.5F) * size;
        }
        m_insets = Raster<float>::generate(cells + 1, [&](int x, int y) {
            return measure(points, (vec2(x, y) / vec2(cells) - 0.5F) * size);
        });
    }

    float inset(vec2 at) const
    {
        const vec2 within = glm::clamp(at, -m_size / 2.0F, m_size / 2.0F);
        return interpolate(m_insets, (within / m_size + 0.5F) * vec2(cells)) - glm::distance(at, within);
    }

private:
    static constexpr ivec2 cells{36, 96};

    static float measure(const std::vector<vec2>& points, vec2 at)
    {
        float nearest = std::numeric_limits<float>::max();
        bool isInside = false;
        for (vec2 from = points.back(); const vec2 to : points) {
            nearest = std::min(nearest, -Capsule{from, to}.inset(at));
            if ((from.y > at.y) != (to.y > at.y) &&
                at.x < from.x + (to.x - from.x) * (at.y - from.y) / (to.y - from.y)) {
                isInside = !isInside;
            }
            from = to;
        }
        return isInside ? nearest : -nearest;
    }

    vec2 m_size;
    Raster<float> m_insets;
};

/// The inset in a sole's blocks. `at.x` counts from the sole's curved middle line.
float blockInset(BootDesign::Sole sole, vec2 at, float inSole, float pitch, vec2 size)
{
    const float rim = 0.04F * size.x;
    const float side = std::abs(at.x);
    switch (sole) {
    case BootDesign::Sole::Lug: {
        // Bars around the edge, which fan out at the heel and toe, and crosses within.
        const float border = 0.2F * size.x;
        const float pastFan = std::abs(at.y) - (size.y / 2 - 0.42F * size.x);
        const float around =
            std::abs(at.y) + (pastFan > 0 ? 0.36F * size.x * std::atan2(pastFan, side) - pastFan : 0);
        const float bars = trimmedTo(bands(around, 0.8F * pitch, 0.34F), border - inSole, 0.1F * pitch);
        const vec2 arm = vec2(0.4F, 0.14F) * pitch;
        const vec2 cross(at.y > 0 ? toNearest(at.x + pitch / 2, pitch) : side, toNearest(at.y, pitch));
        const float crosses = joined(boxInset(cross, arm, 0.05F * pitch),
                                     boxInset({cross.y, cross.x}, arm, 0.05F * pitch), 0.1F * pitch);
        return std::max(bars, std::min(crosses, inSole - border - 0.14F * pitch));
    }
    case BootDesign::Sole::Chevron: // they point ahead under the ball, and back under the heel, to brake
        return std::min(0.8F * bands(std::abs(at.y + 0.12F * size.y) + 0.7F * side, pitch, 0.42F),
                        side - 0.02F * size.x);
    case BootDesign::Sole::Wave:
        return std::max(0.85F * bands(at.y + 0.2F * pitch * std::cos(4.4F * at.x / pitch), pitch, 0.45F),
                        rim - inSole);
    case BootDesign::Sole::Waffle:
        return std::max(-trimmedTo(bands(0.707F * (at.y + at.x), pitch, 0.34F),
                                   bands(0.707F * (at.y - at.x), pitch, 0.34F), 0.1F * pitch),
                        2 * rim - inSole);
    default:
        return 1;
    }
}

} // namespace

Shape bootShape(const BootDesign& boot, Bevel bevel)
{
    const double length = boot.size * 0.02 / 3 + 0.022; // Paris points of last, plus the welt
    const vec2 size(0.37 * length * boot.width, length);
    const auto outline = std::make_shared<const OutlineField>(rounded(soleOutline(boot.toe)), size);
    const auto tread = static_cast<float>(boot.tread);
    const auto arch = static_cast<float>(boot.arch);
    const auto breast = static_cast<float>(boot.heel - 0.5) * size.y; // the heel's front edge
    const auto pitch = static_cast<float>(boot.pitch);
    return chiselled(
        size, bevel.value_or(0.004),
        [=](const Chisel& chisel, vec2 at) {
            const float inSole = outline->inset(at);
            if (inSole < -chisel.texel) {
                return 0.0F;
            }
            const float along = at.y / size.y;
            const vec2 centred(at.x - size.x * (0.03F - 0.11F * smoothstep(-0.1F, 0.6F, along)), at.y);
            const float rise = tread * chisel.groove(blockInset(boot.sole, centred, inSole, pitch, size));
            const float pastHeel = at.y - breast - 0.8F * centred.x * centred.x / size.x;
            const float inShank = arch > 0 ? chisel.groove(-pastHeel) * smoothstep(-0.01F, -0.09F, along) : 0;
            const float toeSpring = 0.008F * smoothstep(0.25F, 0.58F, along);
            return chisel.solid(inSole, glm::mix(rise, tread + arch, inShank) + toeSpring);
        },
        std::max<double>(toolThickness, boot.tread + boot.arch + 0.02));
}

} // namespace imprint

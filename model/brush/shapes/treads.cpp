#include "model/brush/shapes/distance_fields.h"
#include "model/brush/shapes/generators.h"
#include "model/brush/tire_size.h"

namespace imprint {

// A roll's image is one pitch. It is the print, so the part of a V that lands first lies behind.

namespace {

/// TireDesign with nothing left open. Lengths are in tire widths.
struct Tread {
    float depth;
    int ribs;
    float pitch;
    int sipes;
    float shoulder;
    float slotShare;
    float grooves;
    float angle;
    bool isDirectional;
    float wander; // of the lengthwise grooves
    float crown;  // how much higher the edges lie than the middle
};

Tread treadOf(const TireDesign& tire, TireSize size)
{
    // By eye, in the order of TireDesign::Style.
    constexpr std::array<Tread, 5> styles{
        {{0.036F, 3, 0.17F, 1, 0.2F, 0.13F, 0.045F, 28, false, 0, 0.012F},
         {0.053F, 3, 0.23F, 1, 0.2F, 0.26F, 0.04F, 26, false, 0.022F, 0.014F},
         {0.066F, 2, 0.33F, 0, 0.25F, 0.36F, 0.06F, 22, false, 0.04F, 0.016F},
         {0.1F, 0, 0.52F, 0, 0.25F, 0.72F, 0.06F, 44, true, 0, 0.035F},
         {0.11F, 2, 0.42F, 0, 0.21F, 0.5F, 0.1F, 8, true, 0, 0.16F}}};
    Tread tread = styles[static_cast<std::size_t>(tire.style)];
    const auto override = [](auto& value, const auto& set) {
        value = static_cast<std::decay_t<decltype(value)>>(set.value_or(value));
    };
    override(tread.ribs, tire.ribs);
    override(tread.sipes, tire.sipes);
    override(tread.shoulder, tire.shoulder);
    override(tread.slotShare, tire.slotShare);
    override(tread.grooves, tire.grooves);
    override(tread.angle, tire.angle);
    tread.depth = tire.tread ? static_cast<float>(*tire.tread / size.width) : tread.depth;
    if (tire.direction != TireDesign::Direction::Auto) {
        tread.isDirectional = tire.direction == TireDesign::Direction::Directional;
    }
    return tread;
}

/// Draws a Tread, in tire widths.
class TreadPattern {
public:
    explicit TreadPattern(const Tread& tread)
        : m_tread(tread),
          m_slant(std::tan(glm::radians(tread.angle))),
          m_upright(std::cos(glm::radians(tread.angle)))
    {
    }

    struct Insets {
        float block;
        float sipe; // outside the nearest one
    };

    Insets at(vec2 point) const
    {
        if (m_tread.ribs == 0) {
            const float back = m_tread.isDirectional ? 1 : -1;
            const Insets right = bar(point);
            const Insets left = bar({-point.x, back * point.y + m_tread.pitch / 2});
            return right.block > left.block ? right : left;
        }
        const float inner = 0.5F - m_tread.shoulder;
        const float ribWidth = 2 * inner / static_cast<float>(m_tread.ribs);
        const float side = point.x < 0 ? -1 : 1;
        const float x =
            point.x - m_tread.wander * zigzag(point.y / m_tread.pitch) * (m_tread.isDirectional ? side : 1);
        const float column =
            std::clamp(std::floor((x + inner) / ribWidth), -1.0F, static_cast<float>(m_tread.ribs));
        const float fromMiddle = column - static_cast<float>(m_tread.ribs - 1) / 2;
        const float inColumn = std::abs(x) > inner ? std::abs(x) - inner : toNearest(x + inner, ribWidth);

        // Slots flatten out over the shoulders, and each column is out of step with the last.
        const float run =
            std::min(std::abs(point.x), inner) + 0.3F * std::max(std::abs(point.x) - inner, 0.0F);
        const float stagger = m_tread.isDirectional ? 0.5F * std::abs(fromMiddle) : 0.4F * fromMiddle;
        const float along =
            point.y - m_slant * run * (m_tread.isDirectional ? 1 : side) + stagger * m_tread.pitch;
        Insets insets = across(along, point.x);
        insets.block =
            trimmedTo(insets.block, m_tread.grooves > 0 ? inColumn - m_tread.grooves / 2 : 1, 0.025F);
        return insets;
    }

private:
    /// A lug that runs from just past the middle to the right edge, and curves toward straight across.
    Insets bar(vec2 point) const
    {
        const float run = point.x * (1.25F - 0.5F * point.x / (1 - m_tread.shoulder));
        Insets insets = across(point.y - m_slant * run, point.x);
        insets.block = trimmedTo(insets.block, point.x + 0.1F - m_tread.grooves, 0.05F);
        return insets;
    }

    Insets across(float along, float x) const
    {
        constexpr float halfSipe = 0.003F;
        const float inBlock =
            m_tread.slotShare > 0 ? bands(along, m_tread.pitch, m_tread.slotShare) * m_upright : 1;
        const float sipeGap = m_tread.pitch * (1 - m_tread.slotShare) / static_cast<float>(m_tread.sipes + 1);
        const float wavy = bands(along + 0.006F * zigzag(x * 18), m_tread.pitch, m_tread.slotShare);
        return {inBlock, m_tread.sipes > 0 && wavy > sipeGap / 2 ? toNearest(wavy, sipeGap) - halfSipe : 1};
    }

    Tread m_tread;
    float m_slant;
    float m_upright; // turns a distance along the tire into one square to a slot
};

Shape rolling(Shape shape, double circumference)
{
    shape.wheelRadius = circumference / (2 * std::numbers::pi);
    return shape;
}

} // namespace

Shape tireShape(const TireDesign& tire, Bevel bevel)
{
    const TireSize size = parseTireSize(tire.size);
    Tread tread = treadOf(tire, size);
    const double circumference = std::numbers::pi * size.diameter;
    const double pitch =
        circumference / (tire.pitches
                             ? *tire.pitches
                             : std::max(1.0, std::round(circumference / (tread.pitch * size.width))));
    tread.pitch = static_cast<float>(pitch / size.width);
    const auto width = static_cast<float>(size.width);
    const auto draw = [=, pattern = TreadPattern(tread)](const Chisel& chisel, vec2 metres) {
        const vec2 at = metres / width;
        const auto [block, sipe] = pattern.at(at);
        const float sunk = std::max(chisel.groove(block * width),
                                    0.6F * smoothstep(chisel.texel, -chisel.texel, sipe * width));
        return chisel.solid(width / 2 - std::abs(metres.x),
                            width * (sunk * tread.depth + tread.crown * 4 * at.x * at.x));
    };
    const double thickness = std::max<double>(toolThickness, 1.5 * size.width * (tread.depth + tread.crown));
    return rolling(chiselled({size.width, pitch}, bevel.value_or(0.02 * size.width), draw, thickness),
                   circumference);
}

Shape trackShape(const TrackDesign& track, Bevel bevel)
{
    const vec2 size(track.width, track.pitch);
    const auto tread = static_cast<float>(track.tread);
    const auto draw = [=](const Chisel& chisel, vec2 at) {
        const float side = std::abs(at.x) / size.x;
        const float along = at.y + 0.25F * size.y;
        const float inConnector =
            track.pads ? size.x * (0.025F - std::min(side, std::abs(side - 0.46F))) : -1;
        const float inLink = std::max(bands(along, size.y, 0.1F), inConnector);
        const float fromPadMiddle = std::abs(side - 0.24F) * size.x;
        const float inPad = trimmedTo(
            0.9F * bands(along + 0.17F * size.y - 1.9F * size.y * fromPadMiddle / size.x, size.y, 0.56F),
            0.18F * size.x - fromPadMiddle, 0.08F * size.y);
        const float inBar = bands(along, size.y / 3, 0.68F);
        const float sunk = chisel.groove(track.pads ? inPad : inBar);
        return chisel.solid(size.x / 2 - std::abs(at.x), tread * sunk * (1 + 0.5F * chisel.groove(inLink)));
    };
    return rolling(chiselled({track.width, track.pitch}, bevel.value_or(0.012 * track.width), draw,
                             std::max<double>(toolThickness, 2 * track.tread)),
                   track.links * track.pitch);
}

Shape skiShape(const SkiDesign& ski, Bevel bevel)
{
    constexpr double around = 40; // m; a wheel this large meets soft snow over about a ski's length
    const auto width = static_cast<float>(ski.width);
    const auto draw = [=](const Chisel& chisel, vec2 at) {
        return chisel.solid(width / 2 - std::abs(at.x),
                            static_cast<float>(ski.groove) * smoothstep(0.1F * width, 0.0F, std::abs(at.x)));
    };
    return rolling(chiselled(dvec2(ski.width), bevel.value_or(0.002), draw),
                   std::round(around / ski.width) * ski.width);
}

} // namespace imprint

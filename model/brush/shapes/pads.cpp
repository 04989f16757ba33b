#include "model/brush/shapes/pads.h"

namespace imprint {
namespace {

struct PlacedPad {
    Pad pad;
    vec2 low{std::numeric_limits<float>::max()};
    vec2 high{std::numeric_limits<float>::lowest()};

    explicit PlacedPad(Pad placed) : pad(std::move(placed))
    {
        const float swell = pad.capsules.size() > 1 ? pad.flow / 4 : 0;
        for (const Capsule& capsule : pad.capsules) {
            low = glm::min(low, glm::min(capsule.from - capsule.fromRadius, capsule.to - capsule.toRadius) -
                                    swell);
            high = glm::max(high, glm::max(capsule.from + capsule.fromRadius, capsule.to + capsule.toRadius) +
                                      swell);
        }
    }

    float reach(Chisel chisel, vec2 at, Bevel bevel) const
    {
        if (std::max({low.x - at.x, low.y - at.y, at.x - high.x, at.y - high.y}) > chisel.texel) {
            return 0;
        }
        float inset = pad.capsules.front().inset(at);
        for (const Capsule& capsule : std::span(pad.capsules).subspan(1)) {
            inset = joined(inset, capsule.inset(at), pad.flow);
        }
        chisel.bevel =
            bevel ? chisel.bevel
                  : std::min(pad.softness * pad.capsules.front().fromRadius, 0.4F * chisel.thickness);
        return chisel.solid(inset, pad.rise);
    }
};

template <class Move>
Pad moved(Pad pad, const Move& move)
{
    for (Capsule& capsule : pad.capsules) {
        capsule.from = move(capsule.from);
        capsule.to = move(capsule.to);
    }
    return pad;
}

} // namespace

Shape paddedShape(std::vector<Pad> pads, double length, Bevel bevel)
{
    PlacedPad all(pads.front());
    for (const Pad& pad : pads) {
        all.low = glm::min(all.low, PlacedPad(pad).low);
        all.high = glm::max(all.high, PlacedPad(pad).high);
    }
    const float scale = static_cast<float>(length) / (all.high.y - all.low.y);
    std::vector<PlacedPad> placed;
    float highest = 0;
    for (Pad& pad : pads) {
        for (Capsule& capsule : pad.capsules) {
            capsule.fromRadius *= scale;
            capsule.toRadius *= scale;
        }
        pad.rise *= scale;
        pad.flow *= scale;
        highest = std::max(highest, pad.rise);
        placed.emplace_back(
            moved(pad, [&](vec2 point) { return (point - (all.low + all.high) / 2.0F) * scale; }));
    }
    const auto draw = [=](const Chisel& chisel, vec2 at) {
        float reach = 0;
        for (const PlacedPad& pad : placed) {
            reach = std::max(reach, pad.reach(chisel, at, bevel));
        }
        return reach;
    };
    return chiselled({(all.high.x - all.low.x) * scale, length}, bevel.value_or(0), draw,
                     std::max(toolThickness, 2 * highest));
}

Pad turned(Pad pad, vec2 pivot, double degrees)
{
    const vec2 turn(std::cos(glm::radians(degrees)), std::sin(glm::radians(degrees)));
    return moved(std::move(pad), [&](vec2 point) {
        const vec2 arm = point - pivot;
        return pivot + vec2(arm.x * turn.x + arm.y * turn.y, arm.y * turn.x - arm.x * turn.y);
    });
}

Pad mirrored(Pad pad)
{
    return moved(std::move(pad), [](vec2 point) { return vec2(-point.x, point.y); });
}

} // namespace imprint

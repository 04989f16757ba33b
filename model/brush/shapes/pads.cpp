#include "model/brush/shapes/pads.h"

#include "model/core/box.h"

#include <glm/gtx/rotate_vector.hpp>

namespace imprint {
namespace {

struct PlacedPad {
    Pad pad;
    Box<vec2> box;

    explicit PlacedPad(Pad placed) : pad(std::move(placed))
    {
        const float swell = pad.capsules.size() > 1 ? pad.flow / 4 : 0;
        for (const Capsule& capsule : pad.capsules) {
            box.include(capsule.from, capsule.fromRadius + swell);
            box.include(capsule.to, capsule.toRadius + swell);
        }
    }

    float reach(Chisel chisel, vec2 at, Bevel bevel) const
    {
        if (std::max({box.low.x - at.x, box.low.y - at.y, at.x - box.high.x, at.y - box.high.y}) >
            chisel.texel) {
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
    Box<vec2> all;
    for (const Pad& pad : pads) {
        all.include(PlacedPad(pad).box.low);
        all.include(PlacedPad(pad).box.high);
    }
    const float scale = static_cast<float>(length) / all.size().y;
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
        placed.emplace_back(moved(pad, [&](vec2 point) { return (point - all.centre()) * scale; }));
    }
    const auto draw = [=](const Chisel& chisel, vec2 at) {
        float reach = 0;
        for (const PlacedPad& pad : placed) {
            reach = std::max(reach, pad.reach(chisel, at, bevel));
        }
        return reach;
    };
    return chiselled({all.size().x * scale, length}, bevel.value_or(0), draw,
                     std::max(toolThickness, 2 * highest));
}

Pad turned(Pad pad, vec2 pivot, double degrees)
{
    const auto radians = static_cast<float>(glm::radians(-degrees));
    return moved(std::move(pad), [&](vec2 point) { return pivot + glm::rotate(point - pivot, radians); });
}

Pad mirrored(Pad pad)
{
    return moved(std::move(pad), [](vec2 point) { return vec2(-point.x, point.y); });
}

} // namespace imprint

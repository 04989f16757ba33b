#include "app/viewport/body_figures.h"

namespace imprint {

Overlay forcesOf(const WaterCast& cast)
{
    constexpr std::size_t mostLines = 400; // a fleet shows only its first few
    Overlay overlay;
    cast.forEachBody([&](std::size_t, const Floater& floater, const Floater::State& state) {
        if (overlay.size() > mostLines) {
            return;
        }
        const FloatingBody& body = floater.body();
        const double length = 0.5 * std::cbrt(body.hull().volume) + 0.3 * body.hull().size.y; // of its weight
        const auto addForce = [&](const dvec3& at, const dvec3& newtons, glm::vec4 color) {
            if (const double weights = glm::length(newtons) / (body.mass() * gravity); weights > 0.02) {
                overlay.push_back(
                    arrow(at, glm::normalize(newtons) * length * std::min(weights, 3.0), color));
            }
        };
        addForce(state.motion.position, {0, -body.mass() * gravity, 0}, {1, 0.4F, 0.35F, 1});
        addForce(state.forces.centreOfLift, {0, state.forces.lift, 0}, {0.4F, 1, 0.55F, 1});
        addForce(state.forces.centreOfLift, state.forces.drag, {1, 0.85F, 0.3F, 1});
        for (std::size_t index = 0; const RippleProbe& probe : floater.probes(state)) {
            const dvec3 at(probe.at.x, state.surface[index++], probe.at.y);
            const double half = 0.05 * length;
            if (state.forces.submerged > 0) {
                overlay.push_back({{at + dvec3(half, 0, 0), at + dvec3(0, 0, half), at - dvec3(half, 0, 0),
                                    at - dvec3(0, 0, half), at + dvec3(half, 0, 0)},
                                   {0.55F, 0.85F, 1, 0.9F}});
            }
        }
    });
    return overlay;
}

} // namespace imprint

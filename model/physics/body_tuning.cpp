#include "model/physics/body_tuning.h"

#include "model/core/bisect.h"

#include <utility>

namespace imprint {
namespace {

constexpr double longestSettling = 120; // s

} // namespace

double draftOf(const FloatingBody& body)
{
    return body.waterline() + body.hull().size.y / 2;
}

double settlingLift(const FloatingBody& body)
{
    return 0.5 * std::min(draftOf(body), body.hull().size.y - draftOf(body));
}

double settlingTime(const BodySpec& body, const WaterMaterial& water)
{
    constexpr double step = 1.0 / 60;
    const FloatingBody floating(body, water);
    if (floating.displacement() >= floating.hull().volume) {
        return std::numeric_limits<double>::infinity();
    }
    const double lift = settlingLift(floating);
    const double waterplane = floating.hull().immersion({0, 1, 0}, floating.waterline()).waterplane;
    const double frequency = std::sqrt(water.density * gravity * waterplane / floating.mass());
    const glm::dquat upright(1, 0, 0, 0);
    BodyMotion motion = floating.placedAt({0, lift - floating.waterline(), 0}, upright);
    const double rest = motion.position.y - lift;
    double swing = lift; // how far it would go if nothing damped it from here on
    for (int index = 0; index < longestSettling / step; ++index) {
        floating.advance(motion, {}, {}, step);
        motion = {motion.position, upright, motion.velocity};
        const double before =
            std::exchange(swing, std::hypot(motion.position.y - rest, motion.velocity.y / frequency));
        if (swing < lift / 20) {
            return step * (index + (before - lift / 20) / (before - swing));
        }
    }
    return std::numeric_limits<double>::infinity();
}

BodySpec withDraft(BodySpec body, const WaterMaterial& water, double draft)
{
    const HullPtr hull = hullOf(body);
    if (!(draft > 0 && draft < hull->size.y)) {
        throw Error("a draft of {:g} m does not fit a hull {:.4g} m high", draft, hull->size.y);
    }
    body.mass.reset();
    body.density = std::max(
        water.density * hull->immersion({0, 1, 0}, draft - hull->size.y / 2).volume / hull->volume, 1.0);
    const FloatingBody floating(body, water);
    const auto isStable = [&](const dvec3& axis) {
        return floating.rightingArm(axis, 5) > floating.rightingArm(axis, -5);
    };
    if (body.shape != BodyShape::Sphere && !(isStable({1, 0, 0}) && isStable({0, 0, 1}))) {
        body.ballast = std::min(floating.ballastForUpright(), 1.0);
    }
    return body;
}

BodySpec withSettlingTime(BodySpec body, const WaterMaterial& water, double seconds)
{
    const auto timeWith = [&](double damping) {
        body.damping = damping;
        return settlingTime(body, water);
    };
    if (!(seconds > 0 && seconds < longestSettling)) {
        throw Error("a settling time may be up to {:g} s", longestSettling);
    }
    // More damping settles it sooner, until it starts to creep.
    double most = 0.05;
    while (most < 4 && timeWith(most) > seconds && timeWith(1.2 * most) <= timeWith(most)) {
        most *= 1.2;
    }
    if (const double quickest = timeWith(most); quickest > 1.05 * seconds) {
        throw std::isfinite(quickest)
            ? Error("this body cannot settle in under {:.2g} s; a shallower draft bobs faster", quickest)
            : Error("this body does not settle; it must float, in water with some drag");
    }
    for (int halving = 0; halving < 12 && timeWith(0) < seconds; ++halving) {
        body.verticalDrag /= 2; // which alone would settle it too soon
    }
    body.damping = bisect(0, most, 1e-4 * most, [&](double damping) { return timeWith(damping) <= seconds; });
    return body;
}

std::vector<double> rightingCurve(const FloatingBody& body, int steps, const CentreOfLift& centreOfLift)
{
    std::vector<double> arms;
    for (int step = 0; step <= steps; ++step) {
        arms.push_back(body.rightingArm(body.hull().bow, 180.0 * step / steps, centreOfLift));
    }
    return arms;
}

} // namespace imprint

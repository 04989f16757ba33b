#include "model/brush/shapes/pads.h"

namespace imprint {

// Right feet and hands, each about one unit long, with x to the right and y ahead. Drawn by eye.

namespace {

/// Takes plain numbers, which keeps the tables short.
Capsule line(dvec2 from, dvec2 to, double fromRadius, double toRadius)
{
    return {from, to, static_cast<float>(fromRadius), static_cast<float>(toRadius)};
}

Pad pad(std::vector<Capsule> capsules, double rise = 0, double softness = 1, double flow = 0.06)
{
    return {std::move(capsules), static_cast<float>(rise), static_cast<float>(softness),
            static_cast<float>(flow)};
}

/// A toe that starts at `root` and leans `degrees` to the right, with a claw `claw` long ahead of it.
void addToe(std::vector<Pad>& pads, dvec2 root, double length, double radius, double degrees, double claw = 0)
{
    const auto ahead = [&](double distance) { return root + dvec2(0, distance); };
    pads.push_back(turned(pad({line(root, ahead(length), radius, 0.72 * radius)}), root, degrees));
    if (claw > 0) {
        const double start = length + 1.15 * radius;
        pads.push_back(
            turned(pad({line(ahead(start), ahead(start + claw), 0.24 * radius, 0.07 * radius)}, 0.02), root,
                   degrees));
    }
}

/// The fur and skin between the pads, which press only soft ground.
std::vector<Pad> webbed(std::vector<Pad> pads, dvec2 centre, double radius, double rise)
{
    Pad web = pad({line(centre, centre, radius, radius)}, rise, 0.3, 0.08);
    for (const Pad& each : pads) {
        if (const Capsule& first = each.capsules.front(); each.rise == 0) {
            web.capsules.push_back({centre, first.from, first.fromRadius, first.fromRadius * 1.1F});
        }
    }
    pads.push_back(std::move(web));
    return pads;
}

std::vector<Pad> dog(double splay)
{
    std::vector<Pad> pads{
        pad({line({0, 0.33}, {0, 0.2}, 0.105, 0.13), line({-0.02, 0.26}, {-0.17, 0.11}, 0.1, 0.095),
             line({0.02, 0.26}, {0.17, 0.11}, 0.1, 0.095)})};
    for (const double side : {-1, 1}) {
        addToe(pads, {side * (0.115 + 0.03 * splay), 0.64}, 0.13, 0.1, side * (3 + 14 * splay), 0.09);
        addToe(pads, {side * (0.29 + 0.06 * splay), 0.39}, 0.13, 0.098, side * (14 + 22 * splay), 0.08);
    }
    return webbed(pads, {0, 0.38}, 0.24, 0.13);
}

std::vector<Pad> cat(double splay)
{
    std::vector<Pad> pads{
        pad({line({-0.07, 0.36}, {-0.2, 0.13}, 0.12, 0.115), line({0.07, 0.36}, {0.2, 0.13}, 0.12, 0.115),
             line({0, 0.3}, {0, 0.1}, 0.1, 0.095)},
            0, 1, 0.03)};
    addToe(pads, {-0.39 - 0.06 * splay, 0.5}, 0.11, 0.105, -20 - 20 * splay);
    addToe(pads, {-0.15 - 0.03 * splay, 0.77}, 0.12, 0.112, -6 - 12 * splay);
    addToe(pads, {0.14 + 0.03 * splay, 0.73}, 0.12, 0.11, 8 + 12 * splay);
    addToe(pads, {0.39 + 0.06 * splay, 0.46}, 0.1, 0.098, 24 + 20 * splay);
    return webbed(pads, {0, 0.42}, 0.3, 0.16);
}

/// A hind foot. Unlike ours, its largest toe is the outer one.
std::vector<Pad> bear(double splay)
{
    std::vector<Pad> pads{
        pad({line({-0.11, 0.52}, {0.13, 0.54}, 0.125, 0.135), line({0.06, 0.48}, {0.03, 0.11}, 0.17, 0.105)},
            0, 0.6, 0.12)};
    for (const int toe : {-2, -1, 0, 1, 2}) {
        addToe(pads, {toe * (0.112 + 0.02 * splay), 0.765 - 0.016 * toe * toe + 0.012 * toe}, 0.05,
               0.049 + 0.002 * toe, toe * (5 + 8 * splay), 0.06);
    }
    return webbed(pads, {0, 0.55}, 0.2, 0.06);
}

std::vector<Pad> deer(double splay)
{
    const Pad half = turned(
        pad({line({0.19, 0.17}, {0.19, 0.48}, 0.155, 0.145), line({0.19, 0.48}, {0.085, 0.97}, 0.145, 0.025)},
            0, 0.45, 0.01),
        {0.15, 0.1}, 14 * splay);
    return {
        half, mirrored(half),
        pad({line({-0.15, 0.2}, {0.15, 0.2}, 0.13, 0.13), line({0, 0.2}, {0, 0.6}, 0.13, 0.06)}, 0.22, 0.3)};
}

/// Shod: the shoe, the frog within its heels, and the hollow sole.
std::vector<Pad> horse(double splay)
{
    constexpr int pieces = 20;
    const auto onShoe = [&](int piece) {
        const double angle = glm::radians(148 - 16 * splay) * (2.0 * piece / pieces - 1);
        return dvec2(0.395 * std::sin(angle), 0.425 * std::cos(angle));
    };
    Pad shoe = pad({}, 0, 0.3, 1e-4);
    for (int piece = 0; piece < pieces; ++piece) {
        shoe.capsules.push_back(line(onShoe(piece), onShoe(piece + 1), 0.075, 0.075));
    }
    return {shoe,
            pad({line({-0.08, -0.35}, {0, 0.12}, 0.06, 0.02), line({0.08, -0.35}, {0, 0.12}, 0.06, 0.02)},
                0.035, 0.8, 0.01),
            pad({line({0, -0.01}, {0, 0.03}, 0.41, 0.41)}, 0.11, 0.1)};
}

std::vector<Pad> bird(double splay)
{
    const auto toe = [](double length, double degrees) {
        return turned(pad({line({0, 0}, {0, 0.45 * length}, 0.036, 0.03),
                           line({0, 0.55 * length}, {0, 0.78 * length}, 0.04, 0.032),
                           line({0, 0.8 * length}, {0, length}, 0.02, 0.006)},
                          0, 1, 0.02),
                      {0, 0}, degrees);
    };
    return {pad({line({0, 0}, {0, 0}, 0.06, 0.06)}), toe(0.62, 0), toe(0.47, -36 - 28 * splay),
            toe(0.5, 40 + 28 * splay), toe(0.38, 186)};
}

} // namespace

Shape pawShape(const PawDesign& paw, Bevel bevel)
{
    constexpr std::array usualLengths{0.09, 0.038, 0.27, 0.07, 0.135, 0.08};
    constexpr std::array animals{dog, cat, bear, deer, horse, bird};
    const auto animal = static_cast<std::size_t>(paw.animal);
    return paddedShape(animals[animal](paw.splay), paw.length.value_or(usualLengths[animal]), bevel);
}

Shape footShape(const FootDesign& foot, Bevel bevel)
{
    const double length = (foot.size - 2) * 0.02 / 3; // a last is two Paris points longer than its foot
    const Pad sole =
        pad({line({0.01, 0.115}, {0.015, 0.2}, 0.112, 0.105), line({0.06, 0.24}, {0.115, 0.6}, 0.055, 0.066),
             line({0.1, 0.635}, {-0.085, 0.705}, 0.078, 0.09)},
            0, 0.55, 0.09);
    const Pad instep =
        pad({line({0.01, 0.16}, {-0.01, 0.66}, 0.1, 0.15), line({-0.1, 0.88}, {-0.08, 0.7}, 0.04, 0.06),
             line({-0.05, 0.82}, {0.13, 0.73}, 0.06, 0.045)},
            foot.arch / length, 0.5, 0.03);
    return paddedShape({sole, instep, pad({line({-0.112, 0.93}, {-0.108, 0.895}, 0.06, 0.055)}),
                        pad({line({-0.008, 0.945}, {-0.01, 0.915}, 0.034, 0.03)}),
                        pad({line({0.06, 0.908}, {0.054, 0.882}, 0.031, 0.028)}),
                        pad({line({0.118, 0.858}, {0.11, 0.835}, 0.029, 0.026)}),
                        pad({line({0.168, 0.797}, {0.16, 0.777}, 0.027, 0.024)})},
                       length, bevel);
}

Shape handShape(const HandDesign& hand, Bevel bevel)
{
    std::vector<Pad> pads{
        pad({line({0.1, 0.11}, {0.15, 0.42}, 0.1, 0.065), line({0.15, 0.44}, {-0.13, 0.49}, 0.06, 0.07)}, 0,
            0.7),
        pad({line({-0.06, 0.11}, {-0.15, 0.23}, 0.1, 0.085)}, 0, 0.8),
        pad({line({0, 0.2}, {0, 0.36}, 0.18, 0.19)}, 0.03, 0.3)};
    const auto addFinger = [&](dvec2 root, double length, double radius, double degrees) {
        const auto ahead = [&](double share) { return root + dvec2(0, share * length); };
        pads.push_back(turned(pad({line(root, ahead(0.75), radius, 0.88 * radius)}, 0.015), root, degrees));
        pads.push_back(
            turned(pad({line(ahead(0.78), ahead(1), 0.95 * radius, 0.88 * radius)}), root, degrees));
    };
    addFinger({-0.18, 0.25}, 0.3, 0.06, -24 - 40 * hand.spread);
    addFinger({-0.15, 0.53}, 0.37, 0.05, -1 - 16 * hand.spread);
    addFinger({-0.04, 0.55}, 0.41, 0.051, -2 * hand.spread);
    addFinger({0.068, 0.53}, 0.38, 0.048, 1 + 12 * hand.spread);
    addFinger({0.168, 0.48}, 0.3, 0.043, 3 + 28 * hand.spread);
    return paddedShape(pads, hand.length, bevel);
}

} // namespace imprint

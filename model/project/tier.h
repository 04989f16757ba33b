#pragma once

#include "model/params/param.h"

#include <optional>

namespace imprint {

/// What a platform can afford for tracks and ripples. tierParams() gives the units.
struct Tier {
    enum class Precision { Eight, Sixteen };
    /// Each has all that the ones before it have.
    enum class Look { Color, Normals, Displaced, Treads };

    std::optional<double> texel;
    int window = 2048;
    Precision precision = Precision::Sixteen;
    int rate = 60;
    std::optional<int> contacts;
    Look look = Look::Treads;
    bool hasRipples = true;
    std::optional<double> rippleTexel;
    std::optional<int> rippleWindow;
    double megabytes = 1024;
    bool isPreviewed = false;

    /// Of the ground's texture, whose side is a power of two.
    int side() const;
    /// What a game has simulated by `seconds`, if it updates at this rate.
    double lastUpdate(double seconds) const;

    bool operator==(const Tier&) const = default;
};

const ParamTable<Tier>& tierParams();

} // namespace imprint

#pragma once

#include "model/core/math.h"

#include <vector>

namespace imprint {

/// A Gaussian bump of water.
struct Bump {
    dvec2 at{0};
    double height = 0; // m; negative for a dip
};

/// What one thing does to the surface in one step: it takes a bump away and adds another, which keeps a
/// wake's volume even when the budget drops it.
struct RippleSource {
    /// The lowest go first, past the budget.
    enum class Rank { Rain, Wake, Splash, Step, Placed };

    Rank rank = Rank::Placed;
    double sigma = 0.1; // m
    Bump added;
    Bump removed;
    double foam = 0;  // added at its centre, where 1 is white
    int priority = 0; // the actor's own, which comes before the rank

    /// About how far it moves the surface, in m.
    double strength() const
    {
        const double moved =
            removed.height == 0 ? 0 : std::min(glm::distance(added.at, removed.at) / sigma, 1.0);
        return std::abs(added.height - removed.height) +
               moved * std::min(std::abs(added.height), std::abs(removed.height));
    }
};

/// Where a body asks for the ripples' height, averaged over about `width` m.
struct RippleProbe {
    dvec2 at{0};
    double width = 0;
};

/// Drops of water in the air.
struct Splash {
    dvec3 at{0};
    double time = 0;   // s
    double radius = 0; // m
    double speed = 0;  // m/s, upward
    dvec2 drift{0};    // m/s

    static constexpr double longestLife = 1.5; // s
};

} // namespace imprint

#pragma once

#include "model/params/param.h"

namespace imprint {

/// A range of some quantity. Each edge is a smoothstep centred on its limit and `blend` wide.
struct Band {
    std::optional<double> min;
    std::optional<double> max;
    double blend = 0;

    bool isLimited() const { return min || max; }
    bool operator==(const Band&) const = default;
};

enum class Placement { Rules, PaintOnly };

/// What a rule can ask of the ground. ruleParams() gives the units.
enum class Quantity { Height, Slope, Aspect, Curvature, Water, Noise };

struct Rule {
    Placement placement = Placement::Rules;
    Band height;
    Band slope;
    Band aspect;
    Band curvature;
    Band water;
    Band noise;
    double curvatureScale = 8;
    double noiseScale = 20;
    int noiseSeed = 1;
    double ragged = 0;

    bool operator==(const Rule&) const = default;
};

struct RuleBand {
    Quantity quantity;
    Band Rule::* band;
    ParamSpec spec; // its key starts those of the band's three parameters
};

/// In the order of Quantity.
const std::vector<RuleBand>& ruleBands();
const ParamTable<Rule>& ruleParams();

/// Refuses a lower limit above the upper one, but for aspect, which then passes through north.
void checkRule(const Rule& rule);

} // namespace imprint

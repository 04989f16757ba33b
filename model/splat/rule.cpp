#include "model/splat/rule.h"

namespace imprint {

const std::vector<RuleBand>& ruleBands()
{
    static const std::vector<RuleBand> bands{
        {Quantity::Height,
         &Rule::height,
         {"height", "Height", "m", {-1e6, 1e6}, "height", ParamRange{-100, 1000}}},
        {Quantity::Slope, &Rule::slope, {"slope", "Slope", "deg", {0, 90}, "slope"}},
        {Quantity::Aspect,
         &Rule::aspect,
         {"aspect", "Aspect", "deg", {0, 360}, "bearing that the ground faces, clockwise from north"}},
        {Quantity::Curvature,
         &Rule::curvature,
         {"curvature",
          "Curvature",
          "m",
          {-1e4, 1e4},
          "height over the ground around; hollows are below 0",
          ParamRange{-3, 3}}},
        {Quantity::Water,
         &Rule::water,
         {"water",
          "Water",
          "m",
          {-1e6, 1e6},
          "distance from the shore; under water is below 0",
          ParamRange{-20, 100}}},
        {Quantity::Noise, &Rule::noise, {"noise", "Noise", "", {0, 1}, "value of a smooth noise"}}};
    return bands;
}

const ParamTable<Rule>& ruleParams()
{
    static const ParamTable<Rule> table = [] {
        ParamTable<Rule> params{bindParam(
            {.key = "placement",
             .label = "Placed by",
             .help = "With rules, the layer covers the ones before it wherever all its limits allow.",
             .choices = {"rules", "paint"}},
            &Rule::placement)};
        for (const auto& [quantity, band, spec] : ruleBands()) {
            params.push_back(bindParam({spec.key + ".min", spec.label + " from", spec.unit, spec.range,
                                        "The layer starts at this " + spec.help + ".", spec.usual},
                                       band, &Band::min));
            params.push_back(bindParam({spec.key + ".max", spec.label + " to", spec.unit, spec.range,
                                        "It ends at this one.", spec.usual},
                                       band, &Band::max));
            params.push_back(bindParam({spec.key + ".blend",
                                        "Blend",
                                        spec.unit,
                                        {0, spec.range.max},
                                        "How wide the fade across each limit is.",
                                        ParamRange{0, std::min(spec.usual.value_or(spec.range).max, 60.0)}},
                                       band, &Band::blend));
        }
        params.insert(
            params.end(),
            {bindParam({"curvature.scale",
                        "Around",
                        "m",
                        {0.01, 1e5},
                        "How far away the ground around is taken.",
                        ParamRange{0.5, 200},
                        true},
                       &Rule::curvatureScale),
             bindParam({"noise.scale",
                        "Noise size",
                        "m",
                        {0.01, 1e6},
                        "How wide its patches are.",
                        ParamRange{1, 500},
                        true},
                       &Rule::noiseScale),
             bindParam({"noise.seed", "Seed", "", {0, 1e6}, "Picks another pattern.", ParamRange{0, 100}},
                       &Rule::noiseSeed),
             bindParam({"ragged",
                        "Ragged",
                        "",
                        {0, 10},
                        "The noise moves every limit, by about this many blends.",
                        ParamRange{0, 4}},
                       &Rule::ragged)});
        return params;
    }();
    return table;
}

void checkRule(const Rule& rule)
{
    for (const auto& [quantity, member, spec] : ruleBands()) {
        if (const Band& band = rule.*member;
            quantity != Quantity::Aspect && band.min && band.max && *band.min > *band.max) {
            throw Error("{0}.min ({1}) is above {0}.max ({2})", spec.key, *band.min, *band.max);
        }
    }
}

} // namespace imprint

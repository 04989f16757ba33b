#include "model/physics/ground_material.h"

namespace imprint {

double GroundMaterial::halvingsPerSecond() const
{
    // Drift grows with the cube of wind speed; the scale, a minute at 10 m/s, is chosen by eye.
    const double byWind = std::pow(wind / 10, 3) / 60;
    return byWind + (halfLife > 0 ? 1 / std::max(halfLife, 1e-6) : 0);
}

const ParamTable<GroundMaterial>& groundParams()
{
    using Ground = GroundMaterial;
    static const ParamTable<Ground> table{
        bindParam({.key = "ground.depth",
                   .label = "Depth",
                   .unit = "m",
                   .range = {0.001, 20},
                   .help = "How thick the soft layer is. No print goes deeper.",
                   .usual = ParamRange{0.005, 0.5}},
                  &Ground::depth),
        bindParam({.key = "ground.half_life",
                   .label = "Half-life",
                   .unit = "s",
                   .range = {0, 1e6},
                   .help = "A print is half as deep after this long. At 0, tracks stay.",
                   .usual = ParamRange{0, 300},
                   .logarithmic = true},
                  &Ground::halfLife),
        bindParam(
            {.key = "ground.compressibility",
             .label = "Compacts",
             .range = {0, 1},
             .help = "The share of the pressed volume that compacts. The rest moves aside into a berm."},
            &Ground::compressibility),
        bindParam({.key = "ground.snowfall",
                   .label = "Snowfall",
                   .unit = "m/s",
                   .range = {0, 1},
                   .help = "Fills prints and buries berms at this speed.",
                   .usual = ParamRange{0, 0.02},
                   .logarithmic = true},
                  &Ground::snowfall),
        bindParam(
            {.key = "ground.wind",
             .label = "Wind",
             .unit = "m/s",
             .range = {0, 60},
             .help =
                 "Wears tracks away: 10 m/s halves them in a minute, and twice that is eight times as fast."},
            &Ground::wind),
        bindParam({.key = "ground.noise",
                   .label = "Unevenness",
                   .range = {0, 1},
                   .help = "Crumbles berms and makes recovery patchy. At 0 both are even."},
                  &Ground::noise),
        bindParam({.key = "ground.cell",
                   .label = "Cell",
                   .unit = "m",
                   .range = {0.001, 0.5},
                   .help = "The size of one cell of the simulation. Changing it clears the tracks.",
                   .usual = ParamRange{0.002, 0.1},
                   .logarithmic = true,
                   .advanced = true},
                  &Ground::cell),
        bindParam({.key = "ground.bekker_n",
                   .label = "Exponent n",
                   .range = {0.05, 3},
                   .help = "Bekker's sinkage exponent: pressure = (kc / width + kphi) * sinkage^n.",
                   .advanced = true},
                  &Ground::sinkageExponent),
        bindParam({.key = "ground.bekker_kc",
                   .label = "Modulus kc",
                   .unit = "kN/m^(n+1)",
                   .range = {0, 1000},
                   .help = "Bekker's cohesive modulus.",
                   .logarithmic = true,
                   .advanced = true},
                  &Ground::cohesiveModulus),
        bindParam({.key = "ground.bekker_kphi",
                   .label = "Modulus kphi",
                   .unit = "kN/m^(n+2)",
                   .range = {1, 100000},
                   .help = "Bekker's frictional modulus.",
                   .logarithmic = true,
                   .advanced = true},
                  &Ground::frictionalModulus)};
    return table;
}

} // namespace imprint

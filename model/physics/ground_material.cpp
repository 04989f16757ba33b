#include "model/physics/ground_material.h"

#include "model/physics/sinkage.h"

namespace imprint {
namespace {

/// Tuning by look: it reads as a print's depth, and sets the stiffness that gives it.
Param<GroundMaterial> printDepthParam()
{
    const ParamSpec spec{
        .key = "ground.print_depth",
        .label = "Print depth",
        .unit = "m",
        .range = {1e-6, 20},
        .help = "How deep 80 kg sinks on a sole of 10 x 25 cm. Setting it solves the two moduli, and "
                "deepens the layer if it must.",
        .usual = ParamRange{0.002, 0.4},
        .derived = true};
    return {spec, [](const GroundMaterial& ground) { return referenceSinkage(ground); },
            [spec](GroundMaterial& ground, const ParamValue& value) {
                ground = withReferenceSinkage(ground, std::get<double>(checkedValue(spec, value)));
            }};
}

} // namespace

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
        printDepthParam(),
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
        bindParam({"ground.repose",
                   "Repose",
                   "deg",
                   {5, 85},
                   "Loose material slides until it is no steeper than this."},
                  &Ground::repose),
        bindParam({"ground.cohesion",
                   "Cohesion",
                   "m",
                   {0, 20},
                   "How tall a sheer wall can stand.",
                   ParamRange{0, 0.5},
                   true},
                  &Ground::cohesion),
        bindParam({"ground.wetness", "Wetness", "", {0, 1}, "How dark and glossy pressing leaves it."},
                  &Ground::wetness),
        bindParam({.key = "ground.cell",
                   .label = "Cell",
                   .unit = "m",
                   .range = {0.001, 0.5},
                   .help = "The size of one cell of the simulation.",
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
                   .range = {0, 1e12},
                   .help = "Bekker's cohesive modulus.",
                   .usual = ParamRange{0, 200},
                   .logarithmic = true,
                   .advanced = true},
                  &Ground::cohesiveModulus),
        bindParam({.key = "ground.bekker_kphi",
                   .label = "Modulus kphi",
                   .unit = "kN/m^(n+2)",
                   .range = {1e-6, 1e12},
                   .help = "Bekker's frictional modulus.",
                   .usual = ParamRange{10, 10000},
                   .logarithmic = true,
                   .advanced = true},
                  &Ground::frictionalModulus),
        bindParam({"gameplay.half_speed_depth",
                   "Half speed at",
                   "m",
                   {0.001, 20},
                   "A walker who sinks this deep keeps half its speed.",
                   ParamRange{0.02, 1}},
                  &Ground::halfSpeedDepth),
        bindParam({"gameplay.deep_from",
                   "Deep from",
                   "m",
                   {0, 20},
                   "A footstep that sinks this far sounds deep.",
                   ParamRange{0, 0.4}},
                  &Ground::deepFrom),
        bindParam(
            {"gameplay.icy_from", "Icy from", "", {0, 1}, "A footstep on ground this compacted sounds icy."},
            &Ground::icyFrom)};
    return table;
}

} // namespace imprint

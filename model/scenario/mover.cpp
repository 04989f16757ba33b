#include "model/scenario/mover.h"

namespace imprint {
namespace {

ParamTable<Mover> pick(std::initializer_list<std::string_view> keys)
{
    static const ParamTable<Mover> all{
        bindParam({"mass",
                   "Load",
                   "kg",
                   {0.001, 1e6},
                   "The mass that presses the brush into the ground.",
                   ParamRange{1, 2000},
                   true},
                  &Mover::mass),
        bindParam({"stride", "Step", "m", {0.02, 20}, "From one footprint to the next.", ParamRange{0.2, 2}},
                  &Mover::stride),
        bindParam(
            {"stance", "Stance", "m", {0, 10}, "Between the left and right tracks.", ParamRange{0, 0.6}},
            &Mover::stance),
        bindParam({.key = "speed", .unit = "m/s", .range = {0.001, 200}}, &Mover::speed),
        bindParam({.key = "time", .unit = "s", .range = {0, 1e6}}, &Mover::time),
        bindParam({.key = "hold", .unit = "s", .range = {0, 1e6}}, &Mover::hold),
        bindParam({.key = "brush"}, &Mover::brush)};
    ParamTable<Mover> table;
    for (const std::string_view key : keys) {
        table.push_back(findParam(all, key));
    }
    return table;
}

} // namespace

ParamTable<Mover> pressParams()
{
    return pick({"mass", "time", "hold"});
}

ParamTable<Mover> wheelParams()
{
    return pick({"mass", "time", "speed", "brush"});
}

ParamTable<Mover> walkerParams()
{
    return pick({"mass", "time", "speed", "brush", "stride", "stance"});
}

ParamTable<Mover> pointerParams()
{
    return pick({"mass", "stride", "stance"});
}

} // namespace imprint

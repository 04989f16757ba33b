#include "model/water/waters.h"

#include "model/core/limits.h"
#include "model/core/text.h"

namespace imprint {
namespace {

constexpr ParamRange anyHeight{-1e6, 1e6};

ParamTable<Water> keysOf(Water::Kind kind)
{
    return paramsWhere(waterShapeParams(), [&](const std::string& key) { return usesParam(kind, key); });
}

} // namespace

const ParamTable<Water>& waterShapeParams()
{
    static const ParamTable<Water> table{
        bindParam({"name", "Name", "", {}, "In the list, and in exports."}, &Water::name),
        bindParam({"level", "Level", "m", anyHeight, "It fills its outline up to this height.",
                   ParamRange{-100, 1000}},
                  &Water::level),
        bindParam({"width",
                   "Width",
                   "m",
                   {0.1, 5000},
                   "It spreads no farther, whatever the banks.",
                   ParamRange{0.5, 60},
                   true},
                  &Water::width),
        bindParam({"depth",
                   "Depth",
                   "m",
                   {0.01, 100},
                   "The least along its middle. It backs up behind rises, so it never runs uphill.",
                   ParamRange{0.05, 5},
                   true},
                  &Water::depth),
        bindParam({"speed",
                   "Speed",
                   "m/s",
                   {0, fastestFlow},
                   "Along its middle, toward the lower end.",
                   ParamRange{0, 4}},
                  &Water::speed)};
    return table;
}

bool usesParam(Water::Kind kind, std::string_view key)
{
    return key == "name" || (key == "level") == (kind == Water::Kind::Lake);
}

bool Waters::flows() const
{
    const auto runs = [](const Water& water) { return water.kind == Water::Kind::River && water.speed > 0; };
    return currentX != 0 || currentZ != 0 || !flow.texels.empty() || std::ranges::any_of(list, runs);
}

const ParamTable<Waters>& watersParams()
{
    constexpr ParamRange anyCurrent{-fastestFlow, fastestFlow};
    static const ParamTable<Waters> table{
        bindParam({"water.level", "Sea level", "m", anyHeight,
                   "Water fills the whole terrain up to this height.", ParamRange{-100, 1000}},
                  &Waters::level),
        bindParam({.key = "water.edges",
                   .label = "Edges",
                   .help = "Whether the terrain's border lets ripples out, or reflects them.",
                   .choices = {"open", "walls"}},
                  &Waters::edges),
        bindParam({"water.current_x", "Current east", "m/s", anyCurrent,
                   "In all water, under any painted flow.", ParamRange{-3, 3}},
                  &Waters::currentX),
        bindParam({"water.current_z", "Current south", "m/s", anyCurrent, "Likewise.", ParamRange{-3, 3}},
                  &Waters::currentZ)};
    return table;
}

Json watersToJson(const std::vector<Water>& list)
{
    Json items = Json::array();
    for (const Water& water : list) {
        Json json = paramsToJson(keysOf(water.kind), water,
                                 {{"type", water.kind == Water::Kind::Lake ? "lake" : "river"}});
        json["points"] = pointsToJson(water.points);
        items.push_back(std::move(json));
    }
    return items;
}

std::vector<Water> watersFromJson(const Json& object)
{
    std::vector<Water> list = readList(object, "waters", [](const Json& item) {
        const std::string type = lowerCase(trimmed(textAt(item, "type")));
        if (type != "lake" && type != "river") {
            throw Error("'type' must be lake or river");
        }
        const Water::Kind kind = type == "lake" ? Water::Kind::Lake : Water::Kind::River;
        return paramsFromJson(keysOf(kind), item, {"type", "points"},
                              Water{kind, type, pointsAt(item, "points")});
    });
    checkWaters(list);
    return list;
}

void checkWaters(const std::vector<Water>& list)
{
    if (list.size() > limits::waters) {
        throw Error("a project may have at most {} lakes and rivers", limits::waters);
    }
    for (const Water& water : list) {
        const std::size_t least = water.kind == Water::Kind::Lake ? 3 : 2;
        if (water.points.size() < least || water.points.size() > limits::waterPoints) {
            throw Error("'{}' needs {} to {} points", water.name, least, limits::waterPoints);
        }
    }
}

} // namespace imprint

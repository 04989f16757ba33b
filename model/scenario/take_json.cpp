#include "model/scenario/take_json.h"

#include "model/brush/brush_file.h"
#include "model/core/limits.h"
#include "model/core/text.h"

#include <map>

namespace imprint {
namespace {

/// The type's own keys, and those of the brush templates, such as "tire.size".
ParamTable<ActorSpec> keysOf(ActorType type, std::string_view brushPrefix)
{
    ParamTable<BrushDesign> design = brushParams();
    std::erase_if(design, [&](const auto& param) {
        return param.spec.key.starts_with("brush.") || !param.spec.key.starts_with(brushPrefix);
    });
    ParamTable<ActorSpec> table = actorParams(type);
    includeParams(table, &ActorSpec::brush, design);
    return table;
}

class ActorReader {
public:
    explicit ActorReader(Path folder) : m_folder(std::move(folder)) {}

    ActorSpecPtr read(const Json& json)
    {
        const std::vector<std::string>& names = actorTypeNames();
        const auto named = std::ranges::find(names, lowerCase(textAt(json, "type")));
        if (named == names.end()) {
            throw Error("'{}' is not an actor that this version simulates; it has {}", textAt(json, "type"),
                        commaList(names));
        }
        const auto type = static_cast<ActorType>(named - names.begin());
        const bool isPress = type == ActorType::Press;
        ActorSpec spec =
            paramsFromJson(keysOf(type, ""), json,
                           {"type", "name", "brush", isPress ? "at" : "path", isPress ? "size" : "times"},
                           ActorSpec::of(type));
        spec.name = json.contains("name") ? textAt(json, "name") : "";
        spec.path = isPress ? std::vector{pointAt(json, "at")} : pointsAt(json, "path");
        if (json.contains("times")) {
            spec.times = readTimes(json, spec.path.size());
        }
        if (json.contains("brush")) {
            readBrush(textAt(json, "brush"), spec);
        } else if (isPress) {
            spec.ownTool = readPlate(json);
        }
        const bool hasFeet =
            type == ActorType::Walker || type == ActorType::Animal || type == ActorType::Crowd;
        if (hasFeet && spec.tool()->kind == BrushKind::Roll) {
            throw Error("feet need a stamp, and this brush is a roll; use a wheel");
        }
        return std::make_shared<const ActorSpec>(std::move(spec));
    }

private:
    static std::vector<double> readTimes(const Json& json, std::size_t points)
    {
        const auto isTime = [](const Json& time) {
            return time.is_number() && time >= 0 && time <= limits::seconds;
        };
        const Json& list = listAt(json, "times");
        if (list.size() != points || !std::all_of(list.begin(), list.end(), isTime) ||
            !std::is_sorted(list.begin(), list.end())) {
            throw Error("'times' needs a time in seconds for each point of the path, in order");
        }
        return list.get<std::vector<double>>();
    }

    static ToolShapePtr readPlate(const Json& json)
    {
        constexpr double longestSide = 100;
        const dvec2 size = pointAt(json, "size");
        if (std::min(size.x, size.y) <= 0 || std::max(size.x, size.y) > longestSide) {
            throw Error("'size' must be above 0 and at most {} m", longestSide);
        }
        return plateShape(size);
    }

    void readBrush(const std::string& name, ActorSpec& spec)
    {
        if (const std::optional<BrushDesign> design = templateDesign(name)) {
            spec.brush.shape = design->shape;
            return;
        }
        const Path file = m_folder / toPath(name);
        if (!file.has_extension()) {
            throw Error("brush '{}' is neither a file nor a template ({})", name,
                        commaList(brushTemplateNames()));
        }
        ToolShapePtr& loaded = m_files[name];
        spec.ownTool = loaded = loaded ? loaded : toolShape(loadBrush(file));
    }

    Path m_folder;
    std::map<std::string, ToolShapePtr> m_files;
};

Json actorToJson(const ActorSpec& spec)
{
    const std::string& brush = brushTemplateNames()[static_cast<std::size_t>(spec.brush.shape)];
    Json json = paramsToJson(keysOf(spec.type, brush), spec,
                             {{"type", actorTypeNames()[static_cast<std::size_t>(spec.type)]}});
    if (!spec.name.empty()) {
        json["name"] = spec.name;
    }
    if (!spec.ownTool) {
        json["brush"] = brush;
    } else if (spec.type == ActorType::Press && area(spec.ownTool->profile.size()) == 1) {
        json["size"] = vectorToJson(spec.ownTool->size);
    } else {
        throw Error("a project's take can use the brush templates only, not brush files");
    }
    if (spec.type == ActorType::Press) {
        json["at"] = vectorToJson(spec.path.front());
        return json;
    }
    for (const dvec2 point : spec.path) {
        json["path"].push_back(vectorToJson(point));
    }
    if (!spec.times.empty()) {
        json["times"] = spec.times;
    }
    return json;
}

} // namespace

Json takeToJson(const Take& take)
{
    Json json = paramsToJson(takeParams(), take);
    Json& actors = json["actors"] = Json::array();
    for (const ActorSpecPtr& spec : take.actors) {
        actors.push_back(actorToJson(*spec));
    }
    return json;
}

Take takeFromJson(const Json& json, const Path& folder, std::vector<std::string_view> otherKeys)
{
    otherKeys.emplace_back("actors");
    Take take = paramsFromJson(takeParams(), json, otherKeys);
    memberAt(json, "duration");
    checkActorCount(listAt(json, "actors").size());
    ActorReader reader(folder);
    take.actors = readList(json, "actors", [&](const Json& actor) { return reader.read(actor); });
    return take;
}

} // namespace imprint

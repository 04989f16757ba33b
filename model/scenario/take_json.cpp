#include "model/scenario/take_json.h"

#include "model/brush/design_json.h"
#include "model/brush/library.h"
#include "model/core/limits.h"
#include "model/core/text.h"

#include <map>

namespace imprint {
namespace {

/// The type's own keys, and those of the brush templates, such as "tire.size".
ParamTable<ActorSpec> keysOf(ActorType type, std::string_view brushPrefix)
{
    const auto design = paramsWhere(brushParams(), [&](const std::string& key) {
        return !key.starts_with("brush.") && key.starts_with(brushPrefix);
    });
    ParamTable<ActorSpec> table = actorParams(type);
    includeParams(table, &ActorSpec::brush, design);
    return table;
}

class ActorReader {
public:
    ActorReader(const Json& take, AttachmentReader& attachments) : m_attachments(attachments)
    {
        for (const Json& item : take.contains("brushes") ? listAt(take, "brushes") : Json::array()) {
            const std::string id = textAt(item, "id");
            m_brushes[id] =
                withSubject("brush " + id, [&] { return designFromJson(item, attachments, {"id"}); });
        }
    }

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
        ActorSpec spec = ActorSpec::of(type);
        if (json.contains("brush")) {
            spec.brush = brushNamed(textAt(json, "brush"));
        } else if (isPress) {
            spec.plate = readPlate(json);
        }
        spec = paramsFromJson(keysOf(type, ""), json,
                              {"type", "name", "brush", isPress ? "at" : "path", isPress ? "size" : "times"},
                              std::move(spec));
        spec.name = json.contains("name") ? textAt(json, "name") : "";
        spec.path = isPress ? std::vector{pointAt(json, "at")} : pointsAt(json, "path");
        if (json.contains("times")) {
            spec.times = readTimes(json, spec.path.size());
        }
        spec.checkBrush();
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

    static dvec2 readPlate(const Json& json)
    {
        const dvec2 size = pointAt(json, "size");
        if (std::min(size.x, size.y) <= 0 || std::max(size.x, size.y) > largestBrush) {
            throw Error("'size' must be above 0 and at most {} m", largestBrush);
        }
        return size;
    }

    const BrushDesign& brushNamed(const std::string& name)
    {
        if (!m_brushes.contains(name)) {
            const std::optional<BrushDesign> builtin = namedBrush(name);
            m_brushes.emplace(name, builtin ? *builtin : findBrush(name, m_attachments.path("")));
        }
        return m_brushes.at(name);
    }

    AttachmentReader& m_attachments;
    std::map<std::string, BrushDesign> m_brushes;
};

/// Whether a template's name and its own keys say all there is to the design.
bool isPlain(const BrushDesign& design)
{
    BrushDesign plain = BrushDesign::of(design.base.kind);
    for (const Param<BrushDesign>& param : brushParams()) {
        if (!param.spec.derived && param.spec.key.starts_with(design.base.templateName() + ".")) {
            param.set(plain, param.get(design));
        }
    }
    return plain == design && !design.base.isBaked();
}

/// `designs` gains the actor's brush, if that needs an entry in the take's "brushes".
Json actorToJson(const ActorSpec& spec, std::vector<BrushDesign>& designs)
{
    const bool isInline = !spec.plate && isPlain(spec.brush);
    Json json = paramsToJson(isInline ? keysOf(spec.type, spec.brush.base.templateName() + ".")
                                      : actorParams(spec.type),
                             spec, {{"type", actorTypeNames()[static_cast<std::size_t>(spec.type)]}});
    if (!spec.name.empty()) {
        json["name"] = spec.name;
    }
    if (spec.plate) {
        json["size"] = vectorToJson(*spec.plate);
    } else if (isInline) {
        json["brush"] = spec.brush.base.templateName();
    } else {
        const auto index = std::ranges::find(designs, spec.brush) - designs.begin();
        json["brush"] = fmt::format("#{}", index);
        if (index == std::ssize(designs)) {
            designs.push_back(spec.brush);
        }
    }
    if (spec.type == ActorType::Press) {
        json["at"] = vectorToJson(spec.path.front());
        return json;
    }
    json["path"] = pointsToJson(spec.path);
    if (!spec.times.empty()) {
        json["times"] = spec.times;
    }
    return json;
}

} // namespace

Json takeToJson(const Take& take, AttachmentWriter& attachments)
{
    Json json = paramsToJson(takeParams(), take);
    std::vector<BrushDesign> designs;
    json["actors"] = Json::array();
    for (const ActorSpecPtr& spec : take.actors) {
        json["actors"].push_back(actorToJson(*spec, designs));
    }
    for (std::size_t index = 0; index < designs.size(); ++index) {
        Json design{{"id", fmt::format("#{}", index)}};
        design.update(designToJson(designs[index], &attachments));
        json["brushes"].push_back(std::move(design));
    }
    return json;
}

Take takeFromJson(const Json& json, AttachmentReader& attachments, std::vector<std::string_view> otherKeys)
{
    otherKeys.insert(otherKeys.end(), {"actors", "brushes"});
    Take take = paramsFromJson(takeParams(), json, otherKeys);
    memberAt(json, "duration");
    checkActorCount(listAt(json, "actors").size());
    ActorReader reader(json, attachments);
    take.actors = readList(json, "actors", [&](const Json& actor) { return reader.read(actor); });
    return take;
}

} // namespace imprint

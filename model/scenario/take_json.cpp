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
        return type <= ActorType::Press && !key.starts_with("brush.") && key.starts_with(brushPrefix);
    });
    ParamTable<ActorSpec> table = actorParams(type);
    includeParams(table, &ActorSpec::brush, design);
    if (type == ActorType::Body) {
        includeParams(table, &ActorSpec::body, bodyParams());
    }
    return table;
}

/// `read` gains the keys that this takes.
void readBody(const Json& json, AttachmentReader& attachments, ActorSpec& spec,
              std::vector<std::string_view>& read)
{
    const Json shape = json.value("shape", Json("box"));
    spec.body = shape.is_string()
                    ? bodyOfShape(shape, [&](const std::string& file) { return attachments.mesh(file); })
                    : BodySpec{BodyShape::Mesh, attachments.mesh(shape)};
    if (json.contains("size")) {
        const dvec3 size = vectorAt(json, "size");
        spec.body = withSubject("size", [&] {
            return paramsFromJson(bodyParams(), {{"width", size.x}, {"height", size.y}, {"length", size.z}},
                                  {}, spec.body);
        });
    }
    if (json.contains("at") || spec.path.empty()) {
        spec.at = vectorAt(json, "at");
    }
    spec.rotation = json.contains("rotation") ? vectorAt(json, "rotation") : dvec3(0);
    spec.velocity = json.contains("velocity") ? vectorAt(json, "velocity") : dvec3(0);
    if (constexpr double fastest = 200; glm::length(spec.velocity) > fastest) {
        throw Error("'velocity' may be up to {:g} m/s", fastest);
    }
    read.insert(read.end(), {"shape", "size", "at", "rotation", "velocity"});
}

void writeBody(Json& json, const ActorSpec& spec, AttachmentWriter& attachments)
{
    json["shape"] = spec.body.mesh ? attachments.add(spec.body.mesh)
                                   : Json(bodyShapeNames().at(static_cast<std::size_t>(spec.body.shape)));
    if (spec.at) {
        json["at"] = vectorToJson(*spec.at);
    }
    json["rotation"] = vectorToJson(spec.rotation);
    json["velocity"] = vectorToJson(spec.velocity);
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
        const auto named = std::ranges::find(names, lowerCase(trimmed(textAt(json, "type"))));
        if (named == names.end()) {
            throw Error("'{}' is not a type of actor; there are {}", textAt(json, "type"), commaList(names));
        }
        const auto type = static_cast<ActorType>(named - names.begin());
        ActorSpec spec = ActorSpec::of(type);
        spec.name = json.contains("name") ? textAt(json, "name") : "";
        const bool isAtOnePoint = type == ActorType::Press || type == ActorType::Drop;
        if (isAtOnePoint) {
            spec.path = {pointAt(json, "at")};
        } else if (type != ActorType::Body || json.contains("path")) {
            spec.path = pointsAt(json, "path");
        }
        if (json.contains("times")) {
            spec.times = readTimes(json, spec.path.size());
        }
        std::vector<std::string_view> read{"type", "name", isAtOnePoint ? "at" : "path"};
        read.emplace_back(isAtOnePoint ? "at" : "times");
        if (type == ActorType::Body) {
            readBody(json, m_attachments, spec, read);
        } else if (spec.touchesGround()) {
            readTool(json, spec, read);
        }
        spec = paramsFromJson(keysOf(type, ""), json, read, std::move(spec));
        spec.check();
        return std::make_shared<const ActorSpec>(std::move(spec));
    }

private:
    /// `read` gains the keys that this takes.
    void readTool(const Json& json, ActorSpec& spec, std::vector<std::string_view>& read)
    {
        if (json.contains("brush")) {
            spec.brush = brushNamed(textAt(json, "brush"));
        } else if (spec.type == ActorType::Press) {
            spec.plate = readPlate(json);
        }
        read.insert(read.end(), {"brush", spec.type == ActorType::Press ? "size" : "brush"});
    }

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
Json actorToJson(const ActorSpec& spec, std::vector<BrushDesign>& designs, AttachmentWriter& attachments)
{
    const bool isInline = !spec.touchesGround() || (!spec.plate && isPlain(spec.brush));
    Json json = paramsToJson(isInline ? keysOf(spec.type, spec.brush.base.templateName() + ".")
                                      : actorParams(spec.type),
                             spec, {{"type", actorTypeNames()[static_cast<std::size_t>(spec.type)]}});
    if (!spec.name.empty()) {
        json["name"] = spec.name;
    }
    if (spec.type == ActorType::Body) {
        writeBody(json, spec, attachments);
    } else if (spec.plate) {
        json["size"] = vectorToJson(*spec.plate);
    } else if (spec.touchesGround() && isInline) {
        json["brush"] = spec.brush.base.templateName();
    } else if (spec.touchesGround()) {
        const auto index = std::ranges::find(designs, spec.brush) - designs.begin();
        json["brush"] = fmt::format("#{}", index);
        if (index == std::ssize(designs)) {
            designs.push_back(spec.brush);
        }
    }
    if (spec.type == ActorType::Press || spec.type == ActorType::Drop) {
        json["at"] = vectorToJson(spec.path.front());
        return json;
    }
    if (!spec.path.empty()) {
        json["path"] = pointsToJson(spec.path);
    }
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
        json["actors"].push_back(actorToJson(*spec, designs, attachments));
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
    for (const ActorSpecPtr& tow : take.actors) {
        const auto isItsBody = [&](const ActorSpecPtr& other) {
            return other->type == ActorType::Body && other->name == tow->name;
        };
        if (tow->type == ActorType::Tow && std::ranges::none_of(take.actors, isItsBody)) {
            throw Error("a tow needs the name of a body, and there is no '{}'", tow->name);
        }
    }
    return take;
}

} // namespace imprint

#include "model/scenario/actor_json.h"

#include "model/brush/brush_file.h"
#include "model/core/text.h"
#include "model/scenario/mover.h"

namespace imprint {
namespace {

Actor readPress(const Json& json)
{
    constexpr double longestSide = 100;
    const Mover press = paramsFromJson(pressParams(), json, {"type", "name", "at", "size"});
    const dvec2 size = pointAt(json, "size");
    if (std::min(size.x, size.y) <= 0 || std::max(size.x, size.y) > longestSide) {
        throw Error("'size' must be above 0 and at most {} m", longestSide);
    }
    return Actor::press(plateShape(size), pointAt(json, "at"), press.mass, press.time, press.hold);
}

} // namespace

Actor ActorReader::read(const Json& json)
{
    const std::string type = lowerCase(textAt(json, "type"));
    if (type == "press") {
        return readPress(json);
    }
    if (type != "walker" && type != "wheel") {
        throw Error("'{}' is not an actor that this version simulates; it has press, walker and wheel", type);
    }
    const bool walks = type == "walker";
    const Mover mover = paramsFromJson(walks ? walkerParams() : wheelParams(), json, {"type", "name", "path"},
                                       walks ? Mover{} : Mover{.mass = 400, .speed = 5, .brush = "tire"});
    const ToolShapePtr tool = brushNamed(mover.brush);
    if (walks && tool->kind == BrushKind::Roll) {
        throw Error("a walker needs a stamp, and '{}' is a roll; use a wheel", mover.brush);
    }
    const Gait gait = walks ? Gait::walking(tool, mover.mass, mover.stride, mover.stance)
                            : Gait::continuous(tool, mover.mass);
    return Actor::onPath(gait, pointsAt(json, "path"), mover.speed, mover.time);
}

ToolShapePtr ActorReader::brushNamed(const std::string& name)
{
    if (!m_brushes.contains(name)) {
        const std::optional<BrushDesign> design = templateDesign(name);
        const Path file = m_folder / toPath(name);
        if (!design && !file.has_extension()) {
            throw Error("brush '{}' is neither a file nor a template ({})", name,
                        commaList(brushTemplateNames()));
        }
        m_brushes[name] = toolShape(design ? generateBrush(*design) : loadBrush(file));
    }
    return m_brushes[name];
}

} // namespace imprint

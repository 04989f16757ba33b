#include "model/brush/design_json.h"

namespace imprint {
namespace {

template <class Design>
Json keysToJson(const ParamTable<Design>& table, const Design& design, Json json)
{
    const auto isWritten = [&, usual = Design()](const std::string& key) {
        const Param<Design>& param = findParam(table, key);
        return usesParam(design, key) || param.get(design) != param.get(usual);
    };
    return paramsToJson(paramsWhere(table, isWritten), design, std::move(json));
}

void writeSource(Json& json, const ShapeDesign& shape, AttachmentWriter* attachments)
{
    const auto write = [&](const auto& source, const std::string& name) {
        json["source"] = attachments ? attachments->add(source) : Json(name);
    };
    if (shape.kind == BrushTemplate::Mesh && shape.mesh.mesh) {
        write(shape.mesh.mesh, shape.mesh.mesh->fileName);
    } else if (shape.kind == BrushTemplate::Image && shape.image.image) {
        write(shape.image.image->file, shape.image.image->file->name);
    } else if (shape.kind == BrushTemplate::Text && shape.text.font) {
        write(shape.text.font, shape.text.font->name);
    }
}

void readSource(const Json& json, ShapeDesign& shape, AttachmentReader& attachments)
{
    if (!json.contains("source")) {
        return;
    }
    if (shape.kind == BrushTemplate::Mesh) {
        shape.mesh.mesh = attachments.mesh(json["source"]);
    } else if (shape.kind == BrushTemplate::Image) {
        shape.image.image = attachments.image(json["source"]);
    } else {
        shape.text.font = attachments.file(json["source"]);
    }
}

} // namespace

Json designToJson(const BrushDesign& design, AttachmentWriter* attachments)
{
    Json json =
        keysToJson(brushParams(), design, design.name.empty() ? Json::object() : Json{{"name", design.name}});
    writeSource(json, design.base, attachments);
    for (const StackedShape& entry : design.stack) {
        Json shape = keysToJson(shapeParams(), entry.shape, Json::object());
        writeSource(shape, entry.shape, attachments);
        json["stack"].push_back(paramsToJson(placementParams(), entry, {{"shape", std::move(shape)}}));
    }
    for (const TouchUpPtr& stroke : design.touchUps) {
        json["touch_ups"].push_back(
            paramsToJson(touchUpParams(), *stroke, {{"points", pointsToJson(stroke->points)}}));
    }
    return json;
}

BrushDesign designFromJson(const Json& json, AttachmentReader& attachments,
                           std::vector<std::string_view> otherKeys)
{
    otherKeys.insert(otherKeys.end(), {"name", "source", "stack", "touch_ups"});
    BrushDesign design = paramsFromJson(brushParams(), json, otherKeys);
    design.name = json.contains("name") ? textAt(json, "name") : "";
    readSource(json, design.base, attachments);
    if (json.contains("stack")) {
        checkStackSize(listAt(json, "stack").size());
        design.stack = readList(json, "stack", [&](const Json& item) {
            StackedShape entry = paramsFromJson(placementParams(), item, {"shape"});
            entry.shape = paramsFromJson(shapeParams(), memberAt(item, "shape"), {"source"});
            readSource(item["shape"], entry.shape, attachments);
            return entry;
        });
    }
    if (json.contains("touch_ups")) {
        design.touchUps = readList(json, "touch_ups", [](const Json& item) {
            TouchUp stroke = paramsFromJson(touchUpParams(), item, {"points"});
            stroke.points = pointsAt(item, "points");
            return std::make_shared<const TouchUp>(std::move(stroke));
        });
    }
    return design;
}

} // namespace imprint

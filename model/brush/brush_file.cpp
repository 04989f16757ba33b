#include "model/brush/brush_file.h"

#include "model/io/exr.h"

namespace imprint {
namespace {

constexpr std::string_view format = "imprint-brush";
constexpr int version = 1;
constexpr double longestSide = 100; // m

Brush readSidecar(const Json& json)
{
    if (json.contains("format")) { // a sidecar written by hand needs only size and kind
        checkFormat(json, format, version);
    }
    const std::string kind = textAt(json, "kind");
    const Brush brush{.size = pointAt(json, "size"),
                      .kind = kind == "roll" ? BrushKind::Roll : BrushKind::Stamp,
                      .wheelRadius =
                          json.value("wheel_radius", pointAt(json, "size").y / (2 * std::numbers::pi))};
    if (kind != "roll" && kind != "stamp") {
        throw Error("'kind' must be stamp or roll");
    }
    if (std::min(brush.size.x, brush.size.y) <= 0 || std::max(brush.size.x, brush.size.y) > longestSide ||
        brush.wheelRadius <= 0) {
        throw Error("'size' and 'wheel_radius' must be above 0 and at most {} m", longestSide);
    }
    return brush;
}

} // namespace

Json brushSidecar(const Brush& brush, const BrushDesign& design)
{
    Json json = formatHeader(format, version);
    json["size"] = vectorToJson(brush.size);
    json["kind"] = brush.kind == BrushKind::Roll ? "roll" : "stamp";
    if (brush.kind == BrushKind::Roll) {
        json["wheel_radius"] = brush.wheelRadius;
    }
    return paramsToJson(brushParams(), design, json);
}

void saveBrush(const Path& exrPath, const Brush& brush, const BrushDesign& design)
{
    if (extensionOf(exrPath) != ".exr") {
        throw Error("{}: a brush file's name must end in .exr", toText(exrPath));
    }
    FileBatch batch;
    batch.add(exrPath, encodeExr(brush.reach));
    batch.add(Path(exrPath).replace_extension(".json"), formatJson(brushSidecar(brush, design)));
    batch.commit();
}

Brush loadBrush(const Path& path)
{
    const bool isSidecar = extensionOf(path) == ".json";
    const Path other = Path(path).replace_extension(isSidecar ? ".exr" : ".json");
    const Path& image = isSidecar ? other : path;
    Brush brush = readJsonFile(isSidecar ? path : other, readSidecar);
    withSubject(toText(image), [&] {
        brush.reach = decodeExr(MappedFile(image).bytes());
        const std::span<const float> reach = brush.reach.values();
        if (!std::ranges::all_of(reach, [](float value) { return std::isfinite(value); }) ||
            std::ranges::max(reach) <= 0) {
            throw Error("a brush needs finite values, some of them above 0");
        }
    });
    return brush;
}

} // namespace imprint

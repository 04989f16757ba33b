#include "model/project/project_params.h"

#include "model/brush/draw_brush.h"
#include "model/brush/library.h"
#include "model/core/text.h"
#include "model/splat/texture_files.h"

namespace imprint {
namespace {

constexpr std::string_view layerPrefix = "layer.";

Param<Layer> textureParam(const char* key, const char* label, const char* help,
                          EmbeddedFilePtr LayerTextures::* slot)
{
    const ParamSpec spec{.key = key, .label = label, .help = help, .kind = ParamKind::Text, .optional = true};
    const auto get = [slot](const Layer& layer) {
        return layer.textures.*slot ? ParamValue((layer.textures.*slot)->name) : ParamValue();
    };
    const auto set = [slot, spec](Layer& layer, const ParamValue& value) {
        const ParamValue checked = checkedValue(spec, value);
        const auto* file = std::get_if<std::string>(&checked);
        layer.setTexture(slot, file ? embedTexture(toPath(*file)) : nullptr);
    };
    return {spec, get, set};
}

/// A layer's name may hold dots, so the key is matched from its end.
void setLayerKey(Splat& splat, std::string_view key, const std::string& value)
{
    const std::string_view nameAndKey = key.substr(layerPrefix.size());
    for (const Param<Layer>& param : layerKeys()) {
        if (nameAndKey.ends_with("." + param.spec.key)) {
            const std::string_view name = nameAndKey.substr(0, nameAndKey.size() - param.spec.key.size() - 1);
            withSubject(key, [&] { param.set(splat.layers[splat.indexOf(name)], value); });
            return;
        }
    }
    throw Error("unknown key '{}'", key);
}

} // namespace

const ParamTable<Project>& settingsParams()
{
    static const ParamTable<Project> table = [] {
        ParamTable<Project> params;
        includeParams(params, &Project::ground, groundParams());
        includeParams(params, &Project::water, waterParams());
        includeParams(params, &Project::waters, watersParams());
        includeParams(params, &Project::environment, environmentParams());
        includeParams(params, &Project::viewpoint, viewpointParams());
        includeParams(params, &Project::exporting, exportParams());
        includeParams(params, &Project::tier, tierParams());
        return params;
    }();
    return table;
}

const ParamTable<Project>& projectParams()
{
    static const ParamTable<Project> table = [] {
        ParamTable<Project> params = settingsParams();
        includeParams(params, &Project::brush, brushParams());
        return params;
    }();
    return table;
}

const ParamTable<Layer>& layerKeys()
{
    static const ParamTable<Layer> table = [] {
        ParamTable<Layer> params = layerParams();
        for (const TextureSlot& slot : textureSlots()) {
            params.push_back(textureParam(slot.key, slot.label, slot.help, slot.member));
        }
        params.push_back({{.key = "textures",
                           .label = "Textures",
                           .help = "A folder, whose images are matched by their names.",
                           .derived = true,
                           .kind = ParamKind::Text,
                           .optional = true},
                          [](const Layer&) { return ParamValue(); },
                          [](Layer& layer, const ParamValue& folder) {
                              layer.setTextures(texturesIn(toPath(formatValue(folder)), layer.name));
                          }});
        return params;
    }();
    return table;
}

void applyAssignments(Project& project, const std::vector<std::string>& assignments)
{
    const BrushDesign before = project.brush;
    for (const std::string& assignment : assignments) {
        const auto [key, value] = splitAssignment(assignment);
        if (key.starts_with(layerPrefix)) {
            setLayerKey(project.splat, key, value);
        } else if (key == "brush") {
            project.brush = findBrush(value);
        } else {
            findParam(projectParams(), key).set(project, value);
        }
    }
    if (project.brush != before) {
        drawBrush(project.brush); // throws if the keys leave nothing to draw
    }
}

} // namespace imprint

#include "model/project/preset.h"

#include "model/core/text.h"
#include "model/io/json_file.h"

namespace imprint {
namespace {

constexpr std::string_view format = "imprint-preset";
constexpr int version = 1;
const std::array<Path, 2> builtinFolders{":/presets/ground", ":/presets/water"};

} // namespace

void Preset::applyTo(Project& project) const
{
    project.ground = ground.value_or(project.ground);
    project.water = water.value_or(project.water);
}

std::vector<std::string> groundPresets()
{
    return stemsIn(builtinFolders[0]);
}

std::vector<std::string> waterPresets()
{
    return stemsIn(builtinFolders[1]);
}

Preset findPreset(const std::string& nameOrFile, const Path& folder)
{
    for (const std::string name = lowerCase(nameOrFile); const Path& builtin : builtinFolders) {
        if (std::ranges::count(stemsIn(builtin), name) != 0) {
            return readJsonFile(builtin / (name + ".json"), presetFromJson);
        }
    }
    const Path path = folder / toPath(nameOrFile);
    if (!std::filesystem::exists(path)) {
        throw Error("preset '{}' is neither a file nor built in ({}, {})", nameOrFile,
                    commaList(groundPresets()), commaList(waterPresets()));
    }
    return readJsonFile(path, presetFromJson);
}

Preset presetFromJson(const Json& json)
{
    checkFormat(json, format, version);
    Preset preset{paramsFromJson(groundParams(), json, {"format", "version", "water"})};
    if (json.contains("water")) {
        preset.water = paramsFromJson(waterParams(), {{"water", json["water"]}});
        preset.ground = json.contains("ground") || json.contains("gameplay") ? preset.ground : std::nullopt;
    }
    return preset;
}

Json presetToJson(const Preset& preset)
{
    Json json = formatHeader(format, version);
    json = preset.ground ? paramsToJson(groundParams(), *preset.ground, json) : json;
    return preset.water ? paramsToJson(waterParams(), *preset.water, json) : json;
}

void savePreset(const Path& path, const Preset& preset)
{
    writeFile(path, formatJson(presetToJson(preset)));
}

} // namespace imprint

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
    std::erase_if(project.presetLinks, [this](const PresetLink& link) {
        return (ground && link.ground) || (water && link.water);
    });
}

std::vector<std::string> groundPresets()
{
    return stemsIn(builtinFolders[0]);
}

std::vector<std::string> waterPresets()
{
    return stemsIn(builtinFolders[1]);
}

Preset findPreset(const std::string& nameOrFile, const Path& folder, std::vector<Path>* sources)
{
    for (const std::string name = lowerCase(nameOrFile); const Path& builtin : builtinFolders) {
        if (std::ranges::count(stemsIn(builtin), name) != 0) {
            return readJsonFile(builtin / (name + ".json"),
                                [](const Json& json) { return presetFromJson(json); });
        }
    }
    const Path path = folder / toPath(nameOrFile);
    if (!std::filesystem::exists(path)) {
        throw Error("preset '{}' is neither a file nor built in ({}, {})", nameOrFile,
                    commaList(groundPresets()), commaList(waterPresets()));
    }
    constexpr std::size_t longestChain = 16;
    std::vector<Path> own;
    std::vector<Path>& read = sources ? *sources : own;
    read.push_back(path);
    if (read.size() > longestChain) {
        throw Error("the presets inherit from each other in a circle, or over {} deep", longestChain);
    }
    return readJsonFile(path, [&](const Json& json) {
        return presetFromJson(json, json.contains("inherits")
                                        ? findPreset(textAt(json, "inherits"), path.parent_path(), &read)
                                        : Preset());
    });
}

Preset presetFromJson(const Json& json, const Preset& base)
{
    checkFormat(json, format, version);
    Preset preset = base;
    if (json.contains("water")) {
        preset.water = paramsFromJson(waterParams(), {{"water", json["water"]}}, {},
                                      base.water.value_or(WaterMaterial()));
    }
    const GroundMaterial ground =
        paramsFromJson(groundParams(), json, {"format", "version", "inherits", "water"},
                       base.ground.value_or(GroundMaterial()));
    if (json.contains("ground") || json.contains("gameplay") || !preset.water) {
        preset.ground = ground;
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

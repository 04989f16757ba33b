#include "model/project/preset.h"

#include "model/core/text.h"

#include <QDir>

namespace imprint {
namespace {

constexpr std::string_view format = "imprint-preset";
constexpr int version = 1;
constexpr const char* builtinFolder = ":/presets";

} // namespace

std::vector<std::string> builtinPresets()
{
    std::vector<std::string> names;
    for (const QFileInfo& file : QDir(builtinFolder).entryInfoList(QDir::Files, QDir::Name)) {
        names.push_back(file.baseName().toStdString());
    }
    return names;
}

GroundMaterial findPreset(const std::string& nameOrFile, const Path& folder)
{
    const std::vector<std::string> names = builtinPresets();
    if (const std::string name = lowerCase(nameOrFile); std::ranges::count(names, name) != 0) {
        return readJsonFile(Path(builtinFolder) / (name + ".json"), presetFromJson);
    }
    const Path path = folder / toPath(nameOrFile);
    if (!std::filesystem::exists(path)) {
        throw Error("preset '{}' is neither a file nor built in ({})", nameOrFile, commaList(names));
    }
    return readJsonFile(path, presetFromJson);
}

GroundMaterial presetFromJson(const Json& json)
{
    checkFormat(json, format, version);
    return paramsFromJson(groundParams(), json, {"format", "version"});
}

Json presetToJson(const GroundMaterial& ground)
{
    return paramsToJson(groundParams(), ground, formatHeader(format, version));
}

void savePreset(const Path& path, const GroundMaterial& ground)
{
    writeFile(path, formatJson(presetToJson(ground)));
}

} // namespace imprint

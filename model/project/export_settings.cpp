#include "model/project/export_settings.h"

#include "model/core/limits.h"
#include "model/core/text.h"

namespace imprint {

const std::vector<std::string>& targetNames()
{
    static const std::vector<std::string> names{"generic", "unity", "unreal", "godot"};
    return names;
}

std::vector<std::vector<std::string>> packedMapsOf(const std::string& pack)
{
    constexpr std::size_t mostMaps = 32;
    std::vector<std::vector<std::string>> maps;
    for (const std::string& map : splitList(pack, ';')) {
        maps.push_back(splitList(map));
        if (maps.back().size() > 4 || maps.size() > mostMaps) {
            throw Error("there may be {} maps of four channels each; put a semicolon between maps", mostMaps);
        }
    }
    return maps;
}

const ParamTable<ExportSettings>& exportParams()
{
    static const ParamTable<ExportSettings> table{
        bindParam({.key = "export.target",
                   .label = "For",
                   .help = "The engine that the files are for.",
                   .choices = targetNames()},
                  &ExportSettings::target),
        bindParam({"export.tiles",
                   "Tiles a side",
                   "",
                   {1, 8},
                   "Neighbours share their border samples. Godot's terrain makes its own."},
                  &ExportSettings::tiles),
        bindParam({"export.resolution",
                   "Resolution",
                   "",
                   {2, limits::gridSide},
                   "Height samples along a tile, in place of the terrain's own; an engine takes the nearest "
                   "size that it can.",
                   ParamRange{65, 4097},
                   true},
                  &ExportSettings::resolution),
        bindParam({"export.frame_rate",
                   "Frame rate",
                   "1/s",
                   {1, 1000},
                   "For the presets' values per frame.",
                   ParamRange{15, 144}},
                  &ExportSettings::frameRate),
        bindParam(
            {.key = "export.extra_heights",
             .label = "Heights also as",
             .help = "For the generic target: 16 bits from the lowest point to the highest, beside the EXR.",
             .choices = {"nothing", "png", "raw"}},
            &ExportSettings::extraHeights),
        bindParam({.key = "export.map_format",
                   .label = "Splatmaps as",
                   .help = "For the generic target, and its packed maps too.",
                   .choices = {"png", "tga"}},
                  &ExportSettings::mapFormat),
        bindParam(
            {.key = "export.pack",
             .label = "Packed maps",
             .help =
                 "What goes in red, green, blue and alpha, with semicolons between maps: rock,snow,slope; "
                 "height,water. A channel takes a layer, height, slope, solid, water, 0 or 1.",
             .checkText = [](const std::string& pack) { packedMapsOf(pack); }},
            &ExportSettings::pack),
        bindParam(
            {.key = "export.tracks",
             .label = "Bake tracks",
             .help = "Plays the take and writes the ground that it leaves. This needs a Vulkan device."},
            &ExportSettings::bakesTracks),
        bindParam({.key = "export.folder",
                   .label = "Folder",
                   .help = "Where the editor exports to, from the project's own folder."},
                  &ExportSettings::folder),
        bindParam({.key = "export.skip",
                   .label = "Leave out",
                   .help = "Parts that are not written unless they are asked for, with commas between them."},
                  &ExportSettings::skip)};
    return table;
}

} // namespace imprint

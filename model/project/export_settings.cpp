#include "model/project/export_settings.h"

#include "model/core/limits.h"

namespace imprint {

const std::vector<std::string>& targetNames()
{
    static const std::vector<std::string> names{"generic", "unity", "unreal", "godot"};
    return names;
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
            &ExportSettings::extraHeights)};
    return table;
}

} // namespace imprint

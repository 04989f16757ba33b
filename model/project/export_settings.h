#pragma once

#include "model/params/param.h"

namespace imprint {

enum class Target { Generic, Unity, Unreal, Godot };

struct ExportSettings {
    enum class ExtraHeights { None, Png, Raw };
    enum class MapFormat { Png, Tga };

    Target target = Target::Generic;
    int tiles = 1;
    std::optional<int> resolution;
    double frameRate = 60;
    ExtraHeights extraHeights = ExtraHeights::None;
    MapFormat mapFormat = MapFormat::Png;
    std::string pack;
    bool bakesTracks = false;
    std::string folder;
    std::string skip;

    bool operator==(const ExportSettings&) const = default;
};

/// The sources of each channel of each map, from the text of export.pack.
std::vector<std::vector<std::string>> packedMapsOf(const std::string& pack);

/// In the order of Target.
const std::vector<std::string>& targetNames();
const ParamTable<ExportSettings>& exportParams();

} // namespace imprint

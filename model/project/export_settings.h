#pragma once

#include "model/params/param.h"

namespace imprint {

enum class Target { Generic, Unity, Unreal, Godot };

struct ExportSettings {
    enum class ExtraHeights { None, Png, Raw };

    Target target = Target::Generic;
    int tiles = 1;
    std::optional<int> resolution;
    double frameRate = 60;
    ExtraHeights extraHeights = ExtraHeights::None;

    bool operator==(const ExportSettings&) const = default;
};

/// In the order of Target.
const std::vector<std::string>& targetNames();
const ParamTable<ExportSettings>& exportParams();

} // namespace imprint

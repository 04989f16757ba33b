#pragma once

#include "model/project/project.h"

namespace imprint {

/// The ground's keys, the water's, or both.
struct Preset {
    std::optional<GroundMaterial> ground;
    std::optional<WaterMaterial> water;

    /// Also ends the links that its parts had.
    void applyTo(Project& project) const;

    bool operator==(const Preset&) const = default;
};

/// The names of the presets that ship with Imprint, in alphabetical order.
std::vector<std::string> groundPresets();
std::vector<std::string> waterPresets();

/// A built-in preset by name, or else a preset file, relative to `folder`. Adds each file that it reads to
/// `sources`.
Preset findPreset(const std::string& nameOrFile, const Path& folder = {},
                  std::vector<Path>* sources = nullptr);

/// Within a part that the JSON has, keys that it leaves out are as in `base`, or else take their defaults.
Preset presetFromJson(const Json& json, const Preset& base = {});
Json presetToJson(const Preset& preset);
void savePreset(const Path& path, const Preset& preset);

} // namespace imprint

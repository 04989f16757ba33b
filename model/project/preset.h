#pragma once

#include "model/io/json_file.h"
#include "model/physics/ground_material.h"

namespace imprint {

/// The names of the presets that ship with Imprint, in alphabetical order.
std::vector<std::string> builtinPresets();

/// A built-in preset by name, or else a preset file, relative to `folder`.
GroundMaterial findPreset(const std::string& nameOrFile, const Path& folder = {});

/// Keys that the JSON leaves out take their defaults.
GroundMaterial presetFromJson(const Json& json);
Json presetToJson(const GroundMaterial& ground);

void savePreset(const Path& path, const GroundMaterial& ground);

} // namespace imprint

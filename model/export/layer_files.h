#pragma once

#include "model/export/export_job.h"

namespace imprint {

/// A layer's name in files, which no other shares and no engine takes for a tile's.
std::string layerStem(const ExportJob& job, std::size_t index);

/// Of the file that writeLayerTextures() makes for `role`: albedo, normal, height or roughness.
std::string textureName(const ExportJob& job, std::size_t index, std::string_view role);

/// The artist's own files, or else the built-in ones.
void writeLayerTextures(ExportJob& job);

} // namespace imprint

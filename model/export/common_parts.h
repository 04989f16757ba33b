#pragma once

#include "model/export/export_job.h"
#include "model/splat/layer_textures.h"

namespace imprint {

// What all targets write alike, or several do.

/// Adds an RGBA map of data, in tiles, as a PNG or a TGA.
void addDataMap(ExportJob& job, const std::string& stem, const Raster<Rgba8>& map);
const char* dataMapExtension(const ExportJob& job);

/// RGBA maps, each tile of `tileSize`.
void writeSplatmaps(ExportJob& job, ivec2 tileSize);
std::string splatStem(std::size_t map);
/// Nothing for a terrain that cannot wear them.
void writeMeshSplatmaps(ExportJob& job);

/// A layer's name in files, which no other shares and no engine takes for a tile's.
std::string layerStem(const ExportJob& job, std::size_t index);
/// Of the file that writeLayerTextures() makes for `role`: albedo, normal, height or roughness.
std::string textureName(const ExportJob& job, std::size_t index, std::string_view role);
/// The artist's own files, or else the built-in ones.
void writeLayerTextures(ExportJob& job);

/// From above: the layers' mean colours, the terrain's normals, and how it takes prints.
void writeMaps(ExportJob& job);
Raster<Rgb8> baseMapOf(const ExportJob& job, ivec2 size);

void writeWaterMaps(ExportJob& job);
void writeBrushes(ExportJob& job);
void writeTracks(ExportJob& job);

} // namespace imprint

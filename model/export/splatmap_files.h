#pragma once

#include "model/export/export_job.h"

namespace imprint {

/// Adds an RGBA map of data, in tiles, as a PNG or a TGA.
void addDataMap(ExportJob& job, const std::string& stem, const Raster<Rgba8>& map);

const char* dataMapExtension(const ExportJob& job);

/// RGBA maps, each tile of `tileSize`.
void writeSplatmaps(ExportJob& job, ivec2 tileSize);

std::string splatStem(std::size_t map);

/// Nothing for a terrain that cannot wear them.
void writeMeshSplatmaps(ExportJob& job);

} // namespace imprint

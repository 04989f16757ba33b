#pragma once

#include "model/export/export_folder.h"
#include "model/project/project.h"

namespace imprint {

/// Engine-neutral files: the top row is north, and grids are corner-aligned. `part` is one of exportParts().
void writeGenericPart(ExportFolder& folder, std::string_view part, const Project& project,
                      const Progress& progress);

/// All of the manifest but its file list.
Json genericManifest(const Project& project);

Json boundsToJson(const Bounds& bounds);

} // namespace imprint

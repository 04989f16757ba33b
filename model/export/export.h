#pragma once

#include "model/export/export_folder.h"
#include "model/project/project.h"
#include "model/scenario/scenario.h"

namespace imprint {

/// Plays the project's take, and returns the change of the ground in m. The model cannot: it takes a device.
using TrackBaker = std::function<Raster<float>(const Project&, const CaptureWindow&, const Progress&)>;

struct ExportRequest {
    Path folder;
    std::vector<std::string> only; // parts; empty for those that the project's settings ask for
    std::string name = "terrain";  // the project's; it keeps two exports apart in one Unity project
    bool isDryRun = false;
    TrackBaker bakeTracks;
};

class ExportJob;

struct ExportPart {
    std::string name;
    std::string description;
    void (*write)(ExportJob&);
};

const std::vector<ExportPart>& exportParts();

/// Whether an export with these settings writes the part, unless it is told which.
bool writesPart(const ExportSettings& settings, const std::string& part);

/// Refuses an unknown part.
void checkRequest(const ExportRequest& request);

/// Writes the files for the project's target. The same project gives the same bytes, and a failure leaves an
/// earlier export as it was.
ExportResult exportProject(const Project& project, const ExportRequest& request,
                           const Progress& progress = {});

Json boundsToJson(const Bounds& bounds);

} // namespace imprint

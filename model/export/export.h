#pragma once

#include "model/export/export_folder.h"
#include "model/project/project.h"

namespace imprint {

struct ExportRequest {
    Path folder;
    std::vector<std::string> only; // parts; empty for all
    std::string name = "terrain";  // the project's; it keeps two exports apart in one Unity project
    bool isDryRun = false;
};

class ExportJob;

struct ExportPart {
    std::string name;
    std::string description;
    void (*write)(ExportJob&);
};

const std::vector<ExportPart>& exportParts();

/// Refuses an unknown part.
void checkRequest(const ExportRequest& request);

/// Writes the files for the project's target. The same project gives the same bytes, and a failure leaves an
/// earlier export as it was.
ExportResult exportProject(const Project& project, const ExportRequest& request,
                           const Progress& progress = {});

Json boundsToJson(const Bounds& bounds);

} // namespace imprint

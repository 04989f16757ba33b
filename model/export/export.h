#pragma once

#include "model/project/project.h"

namespace imprint {

struct ExportRequest {
    Path folder;
    std::string target = "generic";
    std::vector<std::string> only; // parts; empty for all
};

struct ExportPart {
    std::string name;
    std::string description;
};

const std::vector<ExportPart>& exportParts();

/// Refuses an unknown target or part.
void checkRequest(const ExportRequest& request);

/// Writes the files and returns their names. The same project gives the same bytes, and a failure leaves an
/// earlier export as it was.
std::vector<std::string> exportProject(const Project& project, const ExportRequest& request,
                                       const Progress& progress = {});

} // namespace imprint

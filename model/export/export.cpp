#include "model/export/export.h"

#include "model/core/text.h"
#include "model/export/generic_target.h"
#include "model/splat/mesh_weights.h"

namespace imprint {
namespace {

std::vector<std::string> partNames()
{
    std::vector<std::string> names;
    std::ranges::transform(exportParts(), std::back_inserter(names), &ExportPart::name);
    return names;
}

} // namespace

const std::vector<ExportPart>& exportParts()
{
    static const std::vector<ExportPart> parts{{"height", "Heights and holes"},
                                               {"splat", "Splatmaps"},
                                               {"mesh-splat", "Splatmaps in the mesh's own UVs"},
                                               {"textures", "Layer textures"},
                                               {"water", "Flow map"},
                                               {"brush", "Brushes"},
                                               {"preset", "Presets"}};
    return parts;
}

void checkRequest(const ExportRequest& request)
{
    if (request.target != "generic") {
        throw Error("this version has no '{}' target; it exports to generic", request.target);
    }
    const std::vector<std::string> parts = partNames();
    for (const std::string& part : request.only) {
        if (std::ranges::count(parts, part) == 0) {
            throw Error("'{}' is not a part of an export; the parts are {}", part, commaList(parts));
        }
    }
}

std::vector<std::string> exportProject(const Project& project, const ExportRequest& request,
                                       const Progress& progress)
{
    checkRequest(request);
    if (request.only == std::vector<std::string>{"mesh-splat"} && !uvProblemOf(project.terrain).empty()) {
        throw Error("there is no splatmap in UV space, since {}", uvProblemOf(project.terrain));
    }
    std::vector<std::string> parts = partNames();
    std::erase_if(parts, [&](const std::string& part) {
        return !request.only.empty() && std::ranges::count(request.only, part) == 0;
    });

    ExportFolder folder(request.folder);
    const double share = 1.0 / static_cast<double>(parts.size());
    for (double done = 0; const std::string& part : parts) {
        writeGenericPart(folder, part, project, progress.slice(done, done + share));
        done += share;
        progress.report(done);
    }
    return folder.commit(genericManifest(project), parts);
}

} // namespace imprint

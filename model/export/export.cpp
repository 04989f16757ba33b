#include "model/export/export.h"

#include "model/core/text.h"
#include "model/export/brush_files.h"
#include "model/export/channel_packing.h"
#include "model/export/kernels.h"
#include "model/export/layer_files.h"
#include "model/export/map_files.h"
#include "model/export/splatmap_files.h"
#include "model/splat/mesh_weights.h"
#include "model/water/flow_map.h"

namespace imprint {
namespace {

std::vector<std::string> partNames()
{
    std::vector<std::string> names;
    std::ranges::transform(exportParts(), std::back_inserter(names), &ExportPart::name);
    return names;
}

Json layerToJson(const ExportJob& job, std::size_t index)
{
    const Layer& layer = job.project.splat.layers[index];
    const Target target = job.project.exporting.target;
    Json json{{"name", layer.name}};
    if (target == Target::Generic || target == Target::Unity) {
        json.update({{"map", splatStem(index / 4) + job.suffixOf({0, 0}) + dataMapExtension(job)},
                     {"channel", std::string(1, "rgba"[index % 4])}});
    }
    if (target != Target::Godot) {
        for (const char* role : {"albedo", "normal", "height"}) {
            json[role] = textureName(job, index, role);
        }
        json["roughness"] = layer.textures.roughness ? Json(textureName(job, index, "roughness")) : Json();
    }
    json.update({{"tint", formatColor(layer.tint)},
                 {"tiling", layer.tiling},
                 {"triplanar", layer.triplanar},
                 {"material", materialNames()[static_cast<std::size_t>(layer.material)]},
                 {"depth", layer.depth ? Json(*layer.depth) : Json()}});
    return json;
}

Json manifestOf(const ExportJob& job)
{
    const Project& project = job.project;
    Json manifest = formatHeader("imprint-export", 1);
    manifest["target"] = targetNames()[static_cast<std::size_t>(project.exporting.target)];
    manifest["bounds"] = boundsToJson(project.terrain->bounds);
    manifest["tiles"] = job.tiles;
    manifest["height_size"] = vectorToJson(job.heightSize());
    if (project.exporting.target == Target::Generic) {
        manifest["splat_size"] = vectorToJson(job.tileSizeOf(project.splat.frame.size));
    }
    manifest["blend"] = paramsToJson(environmentParams(), project.environment)["blend"];
    manifest["water_level"] = project.waters.level ? Json(*project.waters.level) : Json();
    manifest["waters"] = watersToJson(project.waters.list);
    manifest["flow_full_speed"] = FlowEncoding().fullSpeed;
    for (std::size_t index = 0; index < project.splat.layers.size(); ++index) {
        manifest["layers"].push_back(layerToJson(job, index));
    }
    return manifest;
}

} // namespace

const std::vector<ExportPart>& exportParts()
{
    static const std::vector<ExportPart> parts{
        {"height", "Heights and holes", [](ExportJob& job) { job.writer.heights(job); }},
        {"splat", "Splatmaps", [](ExportJob& job) { job.writer.splatmaps(job); }},
        {"mesh-splat", "Splatmaps in the mesh's own UVs", writeMeshSplatmaps},
        {"textures", "Layer textures", [](ExportJob& job) { job.writer.textures(job); }},
        {"maps", "Base, normal and response maps", writeMaps},
        {"packed", "Packed maps", writePackedMaps},
        {"water", "Water level, depth and flow", writeWaterMaps},
        {"brush", "Brushes", writeBrushes},
        {"preset", "Presets", [](ExportJob& job) { job.writer.presets(job); }},
        {"kernels", "Kernels for tracks and ripples", writeKernels},
        {"tracks", "Baked tracks", writeTracks},
        {"setup", "Scripts, figures or a glTF", [](ExportJob& job) { job.writer.setup(job); }}};
    return parts;
}

bool writesPart(const ExportSettings& settings, const std::string& part)
{
    return std::ranges::count(splitList(lowerCase(settings.skip)), part) == 0 &&
           (part != "tracks" || settings.bakesTracks);
}

void checkRequest(const ExportRequest& request)
{
    const std::vector<std::string> parts = partNames();
    for (const std::string& part : request.only) {
        if (std::ranges::count(parts, part) == 0) {
            throw Error("'{}' is not a part of an export; the parts are {}", part, commaList(parts));
        }
    }
}

ExportResult exportProject(const Project& project, const ExportRequest& request, const Progress& progress)
{
    checkRequest(request);
    if (request.only == std::vector<std::string>{"mesh-splat"} && !uvProblemOf(project.terrain).empty()) {
        throw Error("there is no splatmap in UV space, since {}", uvProblemOf(project.terrain));
    }
    withSubject("export.skip", [&] { checkRequest({.only = splitList(lowerCase(project.exporting.skip))}); });
    std::vector<std::string> parts = request.only;
    if (parts.empty()) {
        std::ranges::copy_if(partNames(), std::back_inserter(parts),
                             [&](const std::string& part) { return writesPart(project.exporting, part); });
    }
    if (project.exporting.target == Target::Unity && std::ranges::count(parts, "setup") != 0) {
        parts.insert(parts.end(), {"preset", "kernels"}); // its scripts would not compile without them
        std::ranges::sort(parts);
        parts.erase(std::unique(parts.begin(), parts.end()), parts.end());
    }
    ExportFolder folder(request.folder, request.isDryRun);
    ExportJob job(project, safeFileName(request.name), folder);
    job.bakeTracks = request.bakeTracks;
    const double share = 1.0 / static_cast<double>(parts.size());
    for (double done = 0; const ExportPart& part : exportParts()) {
        if (std::ranges::count(parts, part.name) != 0) {
            job.part = part.name;
            job.progress = progress.slice(done, done + share);
            part.write(job);
            progress.report(done += share);
        }
    }
    return folder.commit(manifestOf(job), parts);
}

Json boundsToJson(const Bounds& bounds)
{
    return {{"min", vectorToJson(bounds.min)}, {"max", vectorToJson(bounds.max)}};
}

} // namespace imprint

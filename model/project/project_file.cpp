#include "model/project/project_file.h"

#include "model/brush/design_json.h"
#include "model/project/archive_parts.h"
#include "model/project/preset_link.h"
#include "model/project/project_params.h"
#include "model/project/splat_archive.h"
#include "model/project/terrain_archive.h"
#include "model/scenario/take_json.h"

namespace imprint {
namespace {

constexpr std::string_view format = "imprint-project";
constexpr int version = 1;
constexpr const char* indexEntry = "project.json";
constexpr const char* takeEntry = "take.json";

constexpr PackLayout flowLayout{2, 4};

Json writeFlow(ArchiveWriter& archive, const FlowPaint& flow)
{
    if (flow.texels.empty()) {
        return {};
    }
    writeTiles(archive, "flow", flow.texels, flowLayout);
    return {{"min", vectorToJson(flow.frame.min)},
            {"max", vectorToJson(flow.frame.max)},
            {"size", vectorToJson(flow.frame.size)}};
}

FlowPaint readFlow(const ArchiveReader& archive, const Json& json)
{
    if (json.is_null()) {
        return {};
    }
    const GridFrame frame{pointAt(json, "min"), pointAt(json, "max"), gridSizeAt(json)};
    if (std::min(frame.extent().x, frame.extent().y) <= 0) {
        throw Error("the project is damaged: its flow has no area");
    }
    return {frame, readTiles<FlowPaint::Texel>(archive, "flow", frame.size, flowLayout)};
}

} // namespace

void saveProject(const Path& path, const Project& project, const Progress& progress)
{
    ArchiveWriter archive;
    Json json = formatHeader(format, version);
    AttachmentWriter attachments(archive);
    json["settings"] = paramsToJson(settingsParams(), project);
    json["brush"] = designToJson(project.brush, &attachments);
    for (const BrushDesign& design : project.brushes) {
        json["brushes"].push_back(designToJson(design, &attachments));
    }
    json["terrain"] = writeTerrain(archive, *project.terrain, progress.slice(0, 0.6));
    json["splat"] = writeSplat(archive, project.splat, progress.slice(0.6, 0.9));
    json["preset_links"] = linksToJson(project.presetLinks, path.parent_path());
    for (const Bookmark& bookmark : project.bookmarks) {
        json["bookmarks"].push_back(
            paramsToJson(viewpointParams(), bookmark.viewpoint, {{"name", bookmark.name}}));
    }
    json["waters"] = watersToJson(project.waters.list);
    json["flow"] = writeFlow(archive, project.waters.flow);
    archive.add(takeEntry,
                takeToJson(project.take, attachments).dump(-1, ' ', false, Json::error_handler_t::replace));
    archive.add(indexEntry, formatJson(json));
    const Bytes bytes = archive.finish();
    progress.report(0.95);
    writeFile(path, bytes);
}

Project loadProject(const Path& path, const Progress& progress)
{
    return withSubject(toText(path), [&] {
        const MappedFile file(path);
        const ArchiveReader archive(file.bytes());
        const Json json = parseJson(archive.read(indexEntry));
        checkFormat(json, format, version);
        Project project = paramsFromJson(projectParams(), memberAt(json, "settings"));
        project.terrain = readTerrain(archive, memberAt(json, "terrain"));
        progress.report(0.7);
        project.splat = readSplat(archive, memberAt(json, "splat"), project.terrain->field.frame);
        AttachmentReader attachments(&archive, std::nullopt);
        const auto readDesign = [&](const Json& design) { return designFromJson(design, attachments); };
        if (json.contains("brush")) {
            project.brush = readDesign(json["brush"]);
        }
        if (json.contains("brushes")) {
            project.brushes = readList(json, "brushes", readDesign);
        }
        if (json.contains("waters")) {
            project.waters.list = watersFromJson(json);
            project.waters.flow = readFlow(archive, memberAt(json, "flow"));
        }
        project.take = takeFromJson(parseJson(archive.read(takeEntry)), attachments);
        if (json.contains("bookmarks")) {
            project.bookmarks = readList(json, "bookmarks", [](const Json& item) {
                return Bookmark{textAt(item, "name"), paramsFromJson(viewpointParams(), item, {"name"})};
            });
        }
        if (json.contains("preset_links")) {
            project.presetLinks = linksFromJson(json, path.parent_path());
            refreshLinks(project);
        }

        return project;
    });
}

} // namespace imprint

#include "app/cli/commands.h"
#include "app/cli/describe.h"
#include "model/io/image_reader.h"
#include "model/project/project_file.h"
#include "model/project/sample.h"
#include "model/splat/reframe.h"

namespace imprint {
namespace {

const ParamRange& rangeOf(std::string_view key)
{
    return findParam(importParams(), key).spec.range;
}

std::vector<Option> withImportOptions(std::vector<Option> options)
{
    options.insert(options.end(),
                   {{"--resolution", "N", "Height samples along the longer side."},
                    {"--splat-resolution", "N", "Splatmap texels along the longer side."},
                    {"--size", "WxD", "For an image: its size in metres."},
                    {"--heights", "MIN:MAX", "For an image: what 0 and full scale stand for, in metres."},
                    {"--up", "y|z", "For a mesh: overrides its up axis."},
                    {"--unit", "m|cm|mm|ft|in", "For a mesh: overrides its unit."},
                    {"--scale", "N", "Multiplies every length."},
                    {"--skip", "PART", "For a mesh: a part to leave out.", Option::Takes::OneEachTime},
                    {"--south-first", "", "For an image whose top row is south.", Option::Takes::Nothing},
                    {"--raw-order", "little|big", "For a RAW: its byte order."},
                    {"--raw-width", "N", "For a RAW that is not square: its row length."}});
    return options;
}

std::optional<int> resolution(const Invocation& call, const std::string& option)
{
    return call.integer(option, rangeOf("resolution"));
}

TerrainPtr importFile(const Invocation& call, const Path& file)
{
    ImportOptions options{.resolution = resolution(call, "--resolution")};
    if (const std::optional<dvec2> size = call.pair("--size", 'x', rangeOf("size.width"))) {
        options.width = size->x;
        options.depth = size->y;
    }
    if (const std::optional<dvec2> heights = call.pair("--heights", ':', rangeOf("heights.min"))) {
        options.heightMin = heights->x;
        options.heightMax = heights->y;
    }
    for (const auto& [option, key] : {std::pair("--up", "up"),
                                      {"--unit", "unit"},
                                      {"--scale", "scale"},
                                      {"--raw-order", "raw.order"},
                                      {"--raw-width", "raw.width"}}) {
        if (call.has(option)) {
            asUsage([&, name = key, value = call.text(option)] {
                findParam(importParams(), name).set(options, value);
            });
        }
    }
    options.southFirst = call.has("--south-first");
    options.skippedParts = call.list("--skip");
    if (!isRawFile(file)) {
        call.refuse({"--raw-order", "--raw-width"}, "RAW files");
    }
    if (isMeshFile(file)) {
        call.refuse({"--size", "--heights", "--south-first"}, "images; a mesh keeps its own size");
    } else if (isTerrainFile(file)) {
        call.refuse({"--up", "--unit", "--skip"}, "meshes");
    }
    return importTerrain(file, options, call.progress().slice(0, 0.7));
}

Project makeProject(const Invocation& call)
{
    const std::optional<int> splatResolution = resolution(call, "--splat-resolution");
    if (call.has("--terrain")) {
        return newProject(importFile(call, call.path("--terrain")), splatResolution);
    }
    call.refuse({"--size", "--heights", "--up", "--unit", "--scale", "--skip", "--south-first", "--raw-order",
                 "--raw-width"},
                "--terrain");
    if (const std::optional<dvec2> size = call.pair("--flat", 'x', rangeOf("size.width"))) {
        return newProject(flatTerrain(*size, resolution(call, "--resolution")), splatResolution);
    }
    return sampleProject(resolution(call, "--resolution"), splatResolution);
}

Report runNew(Invocation& call)
{
    const Path path = call.path("PROJECT");
    if (extensionOf(path) != projectExtension) {
        throw UsageError("{}: a project's name must end in {}", toText(path), projectExtension);
    }
    const Project project = call.timed([&] { return makeProject(call); });
    saveProject(path, project, call.progress().slice(0.7, 1));
    return describe(project);
}

Report runTerrain(Invocation& call)
{
    Project result;
    editProject(call, [&](Project& project) {
        const TerrainPtr terrain = importFile(call, call.path("FILE"));
        if (!call.has("--force") && hasWorkOutside(project, terrain->field.frame)) {
            throw Error("{}: some paint or sculpting lies outside this terrain and would be lost; pass "
                        "--force to go on",
                        call.text("FILE"));
        }
        result = project = withTerrain(project, terrain, resolution(call, "--splat-resolution"));
    });
    return describe(result);
}

} // namespace

Command newCommand()
{
    return {"new",
            "Makes a project from a mesh, a heightmap, flat ground or the sample.",
            withImportOptions({projectArgument(),
                               {"--terrain", "FILE", "A mesh or a heightmap."},
                               {"--flat", "WxD", "Level ground of this size in metres."},
                               {"--sample", "", "A snowy valley.", Option::Takes::Nothing}}),
            runNew,
            {"--terrain", "--flat", "--sample"}};
}

Command terrainCommand()
{
    return {"terrain", "Replaces a project's terrain and keeps the rest.",
            withImportOptions(
                {projectArgument(),
                 {"FILE", "", "A mesh or a heightmap.", Option::Takes::One, true},
                 {"--force", "", "Drops paint that lies outside the new terrain.", Option::Takes::Nothing}}),
            runTerrain};
}

} // namespace imprint

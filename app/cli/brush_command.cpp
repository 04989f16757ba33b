#include "app/cli/commands.h"
#include "model/brush/brush_file.h"
#include "model/brush/draw_brush.h"
#include "model/brush/library.h"
#include "model/core/text.h"
#include "model/export/brush_files.h"
#include "model/io/image_reader.h"
#include "model/io/mesh_reader.h"
#include "model/project/project_params.h"

#include <QString>

#include <set>

namespace imprint {
namespace {

struct Source {
    std::string name; // a file, or a built-in brush
    bool isBaked;
};

/// The option's values, with a folder standing for its files of these kinds.
void addSources(std::vector<Source>& sources, const Invocation& call, const char* option,
                const std::vector<std::string>& extensions, bool isBaked)
{
    for (const std::string& name : call.list(option)) {
        if (!std::filesystem::is_directory(toPath(name)) || (!isBaked && namedBrush(name))) {
            if (isBaked && !hasExtension(toPath(name), extensions)) {
                throw Error("{}: {} takes {}", name, option, commaList(extensions));
            }
            sources.push_back({name, isBaked});
            continue;
        }
        const std::set<Path> files(std::filesystem::directory_iterator(toPath(name)), {});
        const std::size_t before = sources.size();
        for (const Path& file : files) {
            if (hasExtension(file, extensions)) {
                sources.push_back({toText(file), isBaked});
            }
        }
        if (sources.size() == before) {
            throw Error("{}: the folder holds no file that {} takes ({})", name, option,
                        commaList(extensions));
        }
    }
}

BrushOutputs outputsOf(const Invocation& call)
{
    BrushOutputs outputs{call.integer("--resolution", brushResolutions), call.words("--maps"),
                         call.has("--both-sides"), call.integer("--variants", atlasVariants).value_or(0)};
    std::vector<std::string> known;
    std::ranges::transform(brushMapKinds(), std::back_inserter(known), &BrushMapKind::name);
    outputs.maps = outputs.maps == std::vector<std::string>{"all"} ? known : outputs.maps;
    for (const std::string& map : outputs.maps) {
        if (std::ranges::count(known, map) == 0) {
            throw UsageError("--maps: there is no '{}'; give all, or some of {}", map, commaList(known));
        }
    }
    return outputs;
}

BrushDesign designOf(const Source& source, const Invocation& call)
{
    BrushDesign design = source.isBaked ? BrushDesign::baking(toPath(source.name)) : findBrush(source.name);
    const auto set = [&](const std::string& key, const ParamValue& value) {
        findParam(brushParams(), key).set(design, value);
    };
    if (call.has("--roll")) {
        set(design.base.templateName() + ".roll", true);
    }
    for (const std::string option : {"up", "unit"}) {
        if (call.has("--" + option)) {
            asUsage([&] { set("mesh." + option, call.text("--" + option)); });
        }
    }
    return withAssignments(brushParams(), design, call);
}

/// `out` is the EXR or the brush file. Returns the sidecar.
Json writeBrush(Invocation& call, const Source& source, const Path& out, Report& report)
{
    const BrushDesign design = designOf(source, call);
    BrushFiles made = call.timed([&] { return brushFiles(toText(out.stem()), design, outputsOf(call)); });
    if (extensionOf(out) == brushExtension) {
        made.files = {{{}, encodeBrushFile(design)}};
    }
    made.files.front().name = toText(out.filename()); // as it was typed, in any case

    for (const EmbeddedFile& file : made.files) {
        const Path path = out.parent_path() / toPath(file.name);
        if (std::error_code absent;
            source.isBaked && std::filesystem::equivalent(path, toPath(source.name), absent)) {
            throw Error("{}: the brush would replace its own source; give it another name", source.name);
        }

        made.sidecar["files"].push_back(toText(path));
    }
    writeFiles(out.parent_path(), made.files);
    const dvec2 size = pointAt(made.sidecar, "size");
    report.lines.push_back(fmt::format("{}: a {} of {:.4g} x {:.4g} m", toText(out),
                                       textAt(made.sidecar, "kind"), size.x, size.y));
    std::ranges::transform(made.notes, std::back_inserter(report.lines),
                           [](const std::string& note) { return "  " + note; });
    made.sidecar["notes"] = made.notes;
    return made.sidecar;
}

Report runBrush(Invocation& call)
{
    if (!call.has("--mesh")) {
        call.refuse({"--up", "--unit"}, "--mesh");
    }
    if (call.has("--template")) {
        call.refuse({"--roll"}, "--mesh and --image");
    }
    outputsOf(call); // wrong usage comes before any work
    std::vector<Source> sources;
    addSources(sources, call, "--mesh", meshExtensions(), true);
    addSources(sources, call, "--image", imageExtensions(), true);
    addSources(sources, call, "--template", {std::string(brushExtension)}, false);

    Report report;
    const Path out = call.path("OUT");
    const bool isFile = extensionOf(out) == ".exr" || extensionOf(out) == brushExtension;
    if (extensionOf(out) == brushExtension) {
        call.refuse({"--maps", "--both-sides", "--variants", "--resolution"},
                    "images; a brush file holds the recipe");
    }
    if (isFile && sources.size() == 1) {
        report.json = writeBrush(call, sources.front(), out, report);
        return report;
    }
    if (isFile || (out.has_extension() && !std::filesystem::is_directory(out))) {
        throw UsageError("{}: OUT is an .exr or {} file for one brush, or a folder for any number",
                         toText(out), brushExtension);
    }
    std::set<QString> stems;
    for (const Source& source : sources) {
        try {
            const Path name = toPath(source.name).filename().replace_extension(".exr");
            if (!stems.insert(toQString(name).toCaseFolded()).second) {
                throw Error("{}: another brush is already written as {}", source.name, toText(name));
            }
            Json written = writeBrush(call, source, out / name, report);
            report.json["brushes"].push_back(std::move(written));
        } catch (const Error& failure) {
            report.failures.emplace_back(failure.what());
        }
    }
    report.json["failures"] = report.failures;
    return report;
}

Report runBrushes(Invocation& /*call*/)
{
    Report report{{{"templates", generatorNames()}}, {"Templates: " + commaList(generatorNames())}};
    for (const auto& [design, description] : builtinBrushes()) {
        report.json["brushes"].push_back({{"name", design.name}, {"description", description}});
        report.lines.push_back(fmt::format("{:18}{}", design.name, description));
    }
    return report;
}

} // namespace

Command brushCommand()
{
    using enum Option::Takes;
    return {
        "brush",
        "Draws brushes from templates, or bakes them from meshes or images.",
        {{"OUT", "",
          "An .exr, with a .json written beside it; an .imbrush, for the recipe; or a folder, for many.", One,
          true},
         {"--mesh", "FILE", "A mesh, or a folder of them; may repeat.", OneEachTime},
         {"--image", "FILE", "An image, or a folder of them; may repeat.", OneEachTime},
         {"--template", "NAME",
          "A name from `imprint brushes`, a brush file, or a folder of them; may repeat.", OneEachTime},
         {"--roll", "", "The mesh is a wheel, or the image a tread.", Nothing},
         {"--resolution", "N", "Texels along the longer side (512; more for a long strip or a large image)."},
         {"--up", "y|z", "Overrides a mesh's up axis."},
         {"--unit", "m|cm|mm|ft|in", "Overrides a mesh's unit."},
         {"--maps", "MAP,...", "PNGs too: all, or of height16, height8, mask, normal, normal_dx and rim.",
          OneEachTime},
         {"--both-sides", "", "A left and a right one too.", Nothing},
         {"--variants", "N", "An atlas of this many variants too."},
         setOption()},
        runBrush,
        {"--mesh", "--image", "--template"}};
}

Command brushesCommand()
{
    return {"brushes", "Lists the templates and the built-in brushes.", {}, runBrushes};
}

} // namespace imprint

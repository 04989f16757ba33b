#include "app/cli/commands.h"
#include "app/cli/export_stamp.h"
#include "model/core/text.h"
#include "model/export/export.h"
#include "model/project/project_file.h"
#include "model/project/project_params.h"
#include "renderer/scene/offline.h"

#include <QDir>
#include <QStringList>

#include <atomic>
#include <set>
#include <thread>

namespace imprint {
namespace {

bool namesAFolder(const Invocation& call)
{
    return std::ranges::any_of(call.list("PROJECT"), [](const std::string& name) {
        return std::filesystem::is_directory(toPath(name));
    });
}

/// With each folder's projects in its place.
std::vector<std::string> projectsOf(const Invocation& call)
{
    std::vector<std::string> projects;
    for (const std::string& name : call.list("PROJECT")) {
        if (!std::filesystem::is_directory(toPath(name))) {
            projects.push_back(name);
            continue;
        }
        for (const QString& file :
             QDir(QString::fromStdString(name))
                 .entryList({"*" + QString(projectExtension.data())}, QDir::Files, QDir::Name)) {
            projects.push_back(toText(toPath(name) / toPath(file)));
        }
    }
    return projects;
}

std::vector<std::string> assignmentsOf(const Invocation& call)
{
    std::vector<std::string> assignments = call.list("--set");
    if (call.has("--target")) {
        ExportSettings checked;
        asUsage([&] {
            findParam(exportParams(), "export.target").set(checked, lowerCase(call.text("--target")));
        });
        assignments.push_back("export.target=" + lowerCase(call.text("--target")));
    }
    return assignments;
}

/// Folder names are compared without case, as Windows and macOS do.
void checkStemsDiffer(const std::vector<std::string>& projects)
{
    std::set<QString> stems;
    for (const std::string& project : projects) {
        const QString stem = toQString(toPath(project).stem());
        if (!stems.insert(stem.toCaseFolded()).second || stem == "." || stem == "..") {
            throw Error("{}: needs a folder of its own, and '{}' is taken; rename it or export it apart",
                        project, stem.toStdString());
        }
    }
}

ExportResult exportOne(Invocation& call, const std::string& name, const ExportRequest& request,
                       const Progress& progress)
{
    const std::vector<std::string> assignments = assignmentsOf(call);
    const ExportStamp stamp(toPath(name), request.folder,
                            toText(std::filesystem::absolute(toPath(name))) + commaList(assignments) +
                                commaList(request.only));
    const auto namesAFile = [](const std::string& assignment) {
        std::error_code ignored;
        return std::filesystem::exists(toPath(assignment.substr(assignment.find('=') + 1)), ignored);
    };
    if (const auto files = stamp.upToDateFiles(); files && std::ranges::none_of(assignments, namesAFile)) {
        return {*files};
    }
    Project project = loadProject(toPath(name));
    ExportResult result = withSubject(name, [&] {
        applyAssignments(project, assignments);
        return call.timed([&] { return exportProject(project, request, progress); });
    });
    std::vector<std::string> sources;
    for (const PresetLink& link : project.presetLinks) {
        std::ranges::transform(link.sources, std::back_inserter(sources),
                               [](const Path& file) { return toText(file); });
        if (!link.problem.empty()) {
            fmt::print(stderr, "{}: {}\n", name, link.problem);
        }
    }
    if (!request.isDryRun) {
        stamp.record(result.files, sources);
    }
    return result;
}

Path folderFor(const Invocation& call, const std::string& project)
{
    return call.list("PROJECT").size() > 1 || namesAFolder(call) ? call.path("--out") / toPath(project).stem()
                                                                 : call.path("--out");
}

struct Outcome {
    ExportResult result;
    std::string failure;
};

/// Each project's export uses all cores for its maps, but not for its many small files, so a few run at once.
std::vector<Outcome> exportInParallel(Invocation& call, const std::vector<std::string>& projects)
{
    constexpr std::size_t mostAtOnce = 4; // each holds a whole project
    std::vector<Outcome> outcomes(projects.size());
    std::vector<Invocation> calls(std::clamp<std::size_t>(std::thread::hardware_concurrency(), 1, mostAtOnce),
                                  call);
    std::atomic<std::size_t> next = 0;
    const auto work = [&](Invocation& own) {
        const double share = 1.0 / static_cast<double>(projects.size());
        for (std::size_t index = next++; index < projects.size(); index = next++) {
            const std::string& name = projects[index];
            const ExportRequest request{folderFor(own, name), own.words("--only"),
                                        toText(toPath(name).stem()), own.has("--dry-run"), bakeTracks};
            const double done = share * static_cast<double>(index);
            try {
                outcomes[index].result =
                    exportOne(own, name, request, own.progress().slice(done, done + share));
            } catch (const std::exception& failure) {
                outcomes[index].failure = failure.what();
            }
        }
    };
    std::vector<std::jthread> threads;
    std::ranges::transform(calls, std::back_inserter(threads),
                           [&](Invocation& own) { return std::jthread(work, std::ref(own)); });
    threads.clear();
    call.addSeconds(std::ranges::max(calls, {}, &Invocation::seconds).seconds() - call.seconds());
    return outcomes;
}

Report exportAll(Invocation& call, const std::vector<std::string>& projects)
{
    Report report{{{"files", Json::array()}, {"changed", Json::array()}}};
    for (std::size_t index = 0; const auto& [result, failure] : exportInParallel(call, projects)) {
        const Path folder = folderFor(call, projects[index++]);
        reportFiles(report, folder, result.files);
        for (const std::string& file : result.changed) {
            report.json["changed"].push_back(toText(folder / toPath(file)));
        }
        if (!failure.empty()) {
            report.failures.push_back(failure);
        }
    }
    if (call.has("--dry-run") || call.has("--watch")) {
        report.lines = report.json["changed"];
    }
    report.json["failures"] = report.failures;
    return report;
}

/// Exports each project now, and again whenever it or a linked preset is saved.
[[noreturn]] void watch(Invocation& call)
{
    for (std::map<std::string, std::string> seen;;
         std::this_thread::sleep_for(std::chrono::milliseconds(200))) {
        std::vector<std::string> projects = projectsOf(call);
        checkStemsDiffer(projects);
        std::erase_if(projects, [&](const std::string& name) {
            const std::string signature = signatureOfInputs(toPath(name), folderFor(call, name));
            return std::exchange(seen[name], signature) == signature;
        });
        if (!projects.empty()) {
            printReport(exportAll(call, projects), "export", call.has("--json"));
        }
    }
}

Report runExport(Invocation& call)
{
    asUsage([&] { checkRequest({.only = call.words("--only")}); });
    assignmentsOf(call);
    if (call.has("--watch")) {
        watch(call);
    }
    const std::vector<std::string> projects = projectsOf(call);
    if (projects.empty()) {
        throw Error("{}: there is no project in it", call.text("PROJECT"));
    }
    checkStemsDiffer(projects);
    return exportAll(call, projects);
}

} // namespace

Command exportCommand()
{
    return {
        "export",
        "Writes the terrain, its layers and water, brushes and presets, for an engine.",
        {{"PROJECT", "", "One writes into DIR; several, or a folder's, into DIR/NAME each.",
          Option::Takes::Many, true},
         {"--target", "generic|unity|unreal|godot", "In place of the project's export.target."},
         {"--out", "DIR", "The folder.", Option::Takes::One, true},
         {"--only", "PART,...",
          "Of height, splat, mesh-splat, textures, maps, packed, water, brush, preset, kernels, tracks and "
          "setup.",
          Option::Takes::OneEachTime},
         {"--dry-run", "", "Lists the files that would change, and writes nothing.", Option::Takes::Nothing},
         {"--watch", "", "Exports again whenever a project is saved, until it is stopped.",
          Option::Takes::Nothing},
         setOption()},
        runExport};
}

} // namespace imprint

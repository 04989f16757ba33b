#include "app/cli/commands.h"
#include "model/core/text.h"
#include "model/export/export.h"
#include "model/project/project_file.h"
#include "model/project/project_params.h"

#include <QStringList>

#include <set>

namespace imprint {
namespace {

ExportRequest requestOf(const Invocation& call)
{
    ExportRequest request{call.path("--out"), lowerCase(call.text("--target")), call.words("--only")};
    asUsage([&] { checkRequest(request); });
    return request;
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

Report runExport(Invocation& call)
{
    const ExportRequest shared = requestOf(call);
    const std::vector<std::string> projects = call.list("PROJECT");
    checkStemsDiffer(projects);

    Report report;
    const double share = 1.0 / static_cast<double>(projects.size());
    for (double done = 0; const std::string& name : projects) {
        ExportRequest request = shared;
        if (projects.size() > 1) {
            request.folder /= toPath(name).stem();
        }
        try {
            Project project = loadProject(toPath(name));
            withSubject(name, [&] { applyAssignments(project, call.list("--set")); });
            const auto write = [&] {
                return exportProject(project, request, call.progress().slice(done, done + share));
            };
            reportFiles(report, request.folder, call.timed(write));
        } catch (const Error& failure) {
            report.failures.emplace_back(failure.what());
        }
        done += share;
    }
    report.json["failures"] = report.failures;
    return report;
}

} // namespace

Command exportCommand()
{
    return {"export",
            "Writes heights, splatmaps, textures, the brush and the preset.",
            {{"PROJECT", "", "One writes into DIR; several into DIR/NAME each.", Option::Takes::Many, true},
             {"--target", "generic", "What the files are for.", Option::Takes::One, true},
             {"--out", "DIR", "The folder.", Option::Takes::One, true},
             {"--only", "PART,...", "Of height, splat, textures, water, brush and preset.",
              Option::Takes::OneEachTime},
             setOption()},
            runExport};
}

} // namespace imprint

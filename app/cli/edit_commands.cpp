#include "app/cli/commands.h"
#include "model/brush/brush_tip.h"
#include "model/project/preset.h"
#include "model/project/project_file.h"
#include "model/project/project_params.h"
#include "model/scenario/scenario.h"
#include "model/splat/splat_files.h"

namespace imprint {
namespace {

void editProject(Invocation& call, const std::function<void(Project&)>& edit)
{
    Project project = loadProject(call.path("PROJECT"), call.progress().slice(0, 0.1));
    call.timed([&] { edit(project); });
    saveProject(call.path("PROJECT"), project, call.progress().slice(0.9, 1));
}

Report runSet(Invocation& call)
{
    editProject(call, [&](Project& project) { applyAssignments(project, call.list("ASSIGNMENTS")); });
    return {};
}

Report runSplat(Invocation& call)
{
    Report report;
    editProject(call, [&](Project& project) {
        if (call.has("--rules")) {
            project.splat = applyRulesFile(project.splat, call.path("--rules"), call.has("--force"));
        } else {
            report.json["dabs"] = applyStrokesFile(project.splat, call.path("--strokes"), findPaintTip,
                                                   call.progress().slice(0.1, 0.9));
        }
    });
    return report;
}

Report runPreset(Invocation& call)
{
    if (call.has("--load")) {
        editProject(call, [&](Project& project) { findPreset(call.text("--load")).applyTo(project); });
    } else {
        const Project project = loadProject(call.path("PROJECT"));
        call.timed([&] { savePreset(call.path("--save"), {project.ground, project.water}); });
    }
    return {};
}

Report runTake(Invocation& call)
{
    if (call.has("--load")) {
        editProject(call, [&](Project& project) { project.take = loadScenario(call.path("--load")).take; });
    } else {
        const Project project = loadProject(call.path("PROJECT"));
        call.timed([&] { saveScenario(call.path("--save"), project.take); });
    }
    return {};
}

} // namespace

Command takeCommand()
{
    return {"take",
            "Sets a project's take from a scenario, or writes it as one.",
            {projectArgument(),
             {"--load", "FILE", "A scenario, or a sample take's name."},
             {"--save", "FILE", "Where to write it."}},
            runTake,
            {"--load", "--save"}};
}

Command setCommand()
{
    return {"set",
            "Changes keys of a project.",
            {projectArgument(),
             {"ASSIGNMENTS", "KEY=VALUE", "`imprint params` lists the keys.", Option::Takes::Many, true}},
            runSet};
}

Command splatCommand()
{
    return {"splat",
            "Sets a project's layers from rules, or paints strokes.",
            {projectArgument(),
             {"--rules", "FILE", "The layers, in order, with their height and slope rules."},
             {"--strokes", "FILE", "Strokes to paint."},
             {"--force", "", "Lets --rules drop a painted layer.", Option::Takes::Nothing}},
            runSplat,
            {"--rules", "--strokes"}};
}

Command presetCommand()
{
    return {"preset",
            "Loads a preset into a project, or saves the project's ground and water as one.",
            {projectArgument(),
             {"--load", "NAME|FILE", "A built-in preset or a file."},
             {"--save", "FILE", "Where to write it."}},
            runPreset,
            {"--load", "--save"}};
}

} // namespace imprint

#include "app/cli/commands.h"
#include "model/core/text.h"
#include "model/project/preset.h"
#include "model/project/preset_link.h"
#include "model/project/project_file.h"
#include "model/project/project_params.h"
#include "model/scenario/scenario.h"

namespace imprint {
namespace {

Report runSet(Invocation& call)
{
    editProject(call, [&](Project& project) { applyAssignments(project, call.list("ASSIGNMENTS")); });
    return {};
}

Report runPreset(Invocation& call)
{
    if (call.has("--load")) {
        editProject(call, [&](Project& project) { findPreset(call.text("--load")).applyTo(project); });
    } else if (call.has("--link")) {
        editProject(call, [&](Project& project) { linkPreset(project, call.path("--link")); });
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

Command presetCommand()
{
    return {"preset",
            "Loads a preset into a project, or saves the project's ground and water as one.",
            {projectArgument(),
             {"--load", "NAME|FILE", "A built-in preset or a file."},
             {"--link", "FILE", "A shared preset, which the project follows from now on."},
             {"--save", "FILE", "Where to write it."}},
            runPreset,
            {"--load", "--link", "--save"}};
}

} // namespace imprint

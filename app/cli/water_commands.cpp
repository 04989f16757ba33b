#include "app/cli/commands.h"
#include "model/core/text.h"
#include "model/io/mesh_reader.h"
#include "model/io/png_writer.h"
#include "model/physics/body_tuning.h"
#include "model/physics/float_points.h"
#include "model/project/project_file.h"
#include "model/project/project_lock.h"
#include "model/project/project_params.h"
#include "model/water/carve.h"
#include "model/water/flow_map.h"
#include "model/water/flow_solver.h"

namespace imprint {
namespace {

template <class Owner>
Owner withAssignments(const ParamTable<Owner>& table, Owner owner, const Invocation& call)
{
    for (const std::string& assignment : call.list("--set")) {
        const auto [key, value] = splitAssignment(assignment);
        findParam(table, key).set(owner, value);
    }
    return owner;
}

Report runWater(Invocation& call)
{
    if (!call.has("--import-flow") && !call.has("--export-flow")) {
        call.refuse({"--set"}, "flow maps; `imprint set` changes the project's keys");
    }
    const FlowEncoding encoding = withAssignments(flowEncodingParams(), {}, call);
    const ProjectLock lock(call.path("PROJECT"));
    Project project = loadProject(call.path("PROJECT"));
    const Project before = project;
    call.timed([&] {
        if (call.has("--load")) {
            project.waters.list = readJsonFile(call.path("--load"), [](const Json& json) {
                rejectOtherKeys(json, {"waters"});
                return watersFromJson(json);
            });
        } else if (call.has("--save")) {
            writeFile(call.path("--save"), formatJson({{"waters", watersToJson(project.waters.list)}}));
        } else if (call.has("--dig")) {
            const auto water = std::ranges::find(project.waters.list, call.text("--dig"), &Water::name);
            if (water == project.waters.list.end()) {
                throw Error("--dig: the project has no lake or river named '{}'", call.text("--dig"));
            }
            project.terrain = withBedFor(project.terrain, *water);
        } else if (call.has("--solve-flow")) {
            project.waters.flow = solveFlow(project.terrain, project.waters, call.progress());
        } else if (call.has("--import-flow")) {
            project.waters.flow =
                importFlowMap(call.path("--import-flow"), project.terrain->field.frame, encoding);
        } else {
            writeFile(call.path("--export-flow"),
                      encodePng(flowMapOf(project.terrain, project.waters, encoding)));
        }
    });
    if (project != before) {
        saveProject(call.path("PROJECT"), project);
    }
    return {};
}

Report describeHull(const BodySpec& spec, const WaterMaterial& water, int rows)
{
    const FloatingBody body(spec, water);
    const Hull& hull = body.hull();
    Report report{{{"size", vectorToJson(hull.size)},
                   {"volume", hull.volume},
                   {"mass", body.mass()},
                   {"centre_of_mass", vectorToJson(body.centreOfMass())},
                   {"body", paramsToJson(bodyParams(), spec)}},
                  {fmt::format("Hull: {:.3g} x {:.3g} x {:.3g} m, {:.4g} m³", hull.size.x, hull.size.y,
                               hull.size.z, hull.volume),
                   fmt::format("Mass: {:.5g} kg, at density {:.4g}, with damping {:.3g}", body.mass(),
                               body.mass() / hull.volume, spec.damping)}};
    report.json["floats"] = body.displacement() < hull.volume;
    if (body.displacement() >= hull.volume) {
        report.lines.emplace_back("It sinks.");
        return report;
    }
    const double settling = settlingTime(spec, water);
    const FloatPointFit fit = fitFloatPoints(body, water.density, rows);
    report.json.update(
        {{"draft", draftOf(body)},
         {"settling", settling},
         {"righting_arms", rightingCurve(body, 36)},
         {"errors", {{"lift", fit.liftError}, {"roll", fit.rollError}, {"pitch", fit.pitchError}}}});
    report.lines.push_back(fmt::format("Draft: {:.4g} m; it settles in {:.3g} s", draftOf(body), settling));
    report.lines.push_back(
        fmt::format("{} points follow it within {:.1f}% in lift, {:.1f}% in roll and {:.1f}% in pitch:",
                    fit.points.size(), 100 * fit.liftError, 100 * fit.rollError, 100 * fit.pitchError));
    for (const FloatPoint& point : fit.points) {
        report.json["points"].push_back(
            {{"at", vectorToJson(point.at)}, {"full_depth", point.fullDepth}, {"force", point.force}});
        report.lines.push_back(fmt::format("  at {:7.3f} {:7.3f} {:7.3f}: {:.5g} N at {:.3g} m deep",
                                           point.at.x, point.at.y, point.at.z, point.force, point.fullDepth));
    }
    return report;
}

Report runHull(Invocation& call)
{
    const int rows = call.integer("--rows", floatPointRows).value_or(2);
    const std::optional<double> draft = call.number("--draft", {0, 1e3});
    const std::optional<double> settling = call.number("--settling", {0, 1e3});
    const WaterMaterial water =
        call.has("--project") ? loadProject(call.path("--project")).water : WaterMaterial();
    BodySpec spec = withAssignments(
        bodyParams(),
        bodyOfShape(call.text("SHAPE"), [](const std::string& file) { return sharedMesh(toPath(file)); }),
        call);
    return call.timed([&] {
        spec = draft ? withDraft(spec, water, *draft) : spec;
        return describeHull(settling ? withSettlingTime(spec, water, *settling) : spec, water, rows);
    });
}

} // namespace

Command waterCommand()
{
    return {"water",
            "Sets a project's lakes and rivers, or solves, imports or exports their flow.",
            {projectArgument(),
             {"--load", "FILE", "Lakes and rivers, in place of the project's."},
             {"--save", "FILE", "Where to write them."},
             {"--dig", "NAME", "Sculpts a bed for that lake or river."},
             {"--solve-flow", "", "Bends the flow round banks and rocks.", Option::Takes::Nothing},
             {"--import-flow", "IMAGE", "A flow map over the whole terrain."},
             {"--export-flow", "FILE.png", "Where to write one."},
             {"--set", "KEY=VALUE",
              "For a flow map: flow.full_speed in m/s (3), and flow.green (north or south).",
              Option::Takes::OneEachTime}},
            runWater,
            {"--load", "--save", "--dig", "--solve-flow", "--import-flow", "--export-flow"}};
}

Command hullCommand()
{
    return {"hull",
            "Says how a body floats, tunes it by intent, and fits the points that engine scripts use.",
            {{"SHAPE", "", "box, sphere, barrel, swimmer, boat, or a mesh file.", Option::Takes::One, true},
             {"--draft", "METRES", "Solves its mass, to float this deep."},
             {"--settling", "SECONDS", "Solves its damping, to settle in this time."},
             {"--rows", "N", "Pairs of points along it (2)."},
             {"--project", "PROJECT", "Its water; otherwise fresh water."},
             {"--set", "KEY=VALUE", "A key of a scenario's body, such as length or density.",
              Option::Takes::OneEachTime}},
            runHull};
}

} // namespace imprint

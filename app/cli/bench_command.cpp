#include "app/cli/commands.h"
#include "model/brush/brush_maps.h"
#include "model/brush/draw_brush.h"
#include "model/brush/library.h"
#include "model/core/noise.h"
#include "model/core/text.h"
#include "model/export/export.h"
#include "model/project/preset.h"
#include "model/project/project_file.h"
#include "model/project/sample.h"
#include "model/project/staging.h"
#include "model/splat/stroke.h"
#include "renderer/scene/scene_renderer.h"
#include "renderer/simulation/simulation.h"

#include <QTemporaryDir>

namespace imprint {
namespace {

/// Named figures; the unit ends the name.
using Figures = std::vector<std::pair<std::string, double>>;

double bestMilliseconds(int runs, const std::function<void()>& work)
{
    double best = std::numeric_limits<double>::max();
    for (int run = 0; run < runs; ++run) {
        const Stopwatch stopwatch;
        work();
        best = std::min(best, 1000 * stopwatch.seconds());
    }
    return best;
}

/// A million triangles of hills, 1 km across.
Bytes hillsObj()
{
    constexpr int side = 709;
    Bytes text;
    for (int i = 0; i < side * side; ++i) {
        const vec2 at = vec2(ivec2(i % side, i / side)) / (side - 1.0F);
        text += fmt::format("v {:.4f} {:.4f} {:.4f}\n", 1000 * at.x, 60 * fractalNoise(3.0F * at, 8, 1),
                            1000 * at.y);
    }
    for (int corner = 1; corner < side * (side - 1); ++corner) {
        if (corner % side != 0) {
            text += fmt::format("f {0} {1} {2}\nf {0} {2} {3}\n", corner, corner + side, corner + side + 1,
                                corner + 1);
        }
    }
    return text;
}

Figures benchImport(const Path& scratch)
{
    writeFile(scratch / "hills.obj", hillsObj());
    Project project;
    const Path file = scratch / "hills.imprint";
    return {
        {"1M_triangles_to_2049_ms",
         bestMilliseconds(
             3, [&] { project = newProject(importTerrain(scratch / "hills.obj", {.resolution = 2049})); })},
        {"save_ms", bestMilliseconds(3, [&] { saveProject(file, project); })},
        {"open_ms", bestMilliseconds(3, [&] { loadProject(file); })}};
}

Figures benchPaint(const Path& /*scratch*/)
{
    Figures figures;
    for (const auto& [layers, radius] : {std::pair(4U, 64.0), {4, 256}, {32, 64}, {32, 256}}) {
        // Each layer has been painted before, in a band that the strokes cross.
        Splat blank{{dvec2(0), dvec2(4095), ivec2(4096)}};
        while (blank.layers.size() < layers) {
            const double x = 4096 * (static_cast<double>(blank.layers.size()) + 0.5) / layers;
            blank.layers.push_back({blank.freeName("layer")});
            Stroke(blank, blank.layers.size() - 1, {.radius = 3000.0 / layers})
                .extend(std::array{dvec2(x, 0), dvec2(x, 2048)}, blank);
        }
        std::vector<dvec2> zigzag;
        for (int row = 1; row <= 6; ++row) {
            zigzag.emplace_back(row % 2 == 0 ? 4096 - radius : radius, row * radius);
            zigzag.emplace_back(row % 2 == 0 ? radius : 4096 - radius, row * radius);
        }
        std::size_t dabs = 0;
        const double milliseconds = bestMilliseconds(5, [&, reach = radius] {
            Splat splat = blank;
            Stroke stroke(blank, 1, {.radius = reach, .strength = 0.5, .hardness = 0});
            stroke.extend(zigzag, splat);
            dabs = stroke.dabCount();
        });
        figures.emplace_back(fmt::format("{}_layers_radius_{}_dabs_per_s", layers, radius),
                             1000 * static_cast<double>(dabs) / milliseconds);
    }
    return figures;
}

Figures benchExport(const Path& scratch)
{
    const Project project = sampleProject(4097);
    const auto time = [&](const char* part) {
        int run = 0; // a new folder each time, since files that are there already are not written
        return bestMilliseconds(
            3, [&] { exportProject(project, {.folder = scratch / std::to_string(++run), .only = {part}}); });
    };
    return {{"height_4097_ms", time("height")}, {"six_layers_4097_ms", time("splat")}};
}

/// A lugged wheel of 40,000 triangles.
MeshPtr luggedWheel()
{
    constexpr unsigned around = 400;
    constexpr unsigned across = 51;
    Mesh wheel{.fileName = "wheel"};
    for (unsigned index = 0; index < around * across; ++index) {
        const unsigned row = index / across;
        const double x = 2.0 * (index % across) / (across - 1) - 1;
        const double angle = 2 * std::numbers::pi * row / around;
        const double radius =
            0.6 - 0.15 * std::pow(x, 8) + (std::sin(20 * angle + 5 * std::abs(x)) > 0 ? 0.04 : 0);
        wheel.positions.emplace_back(0.25 * x, radius * std::cos(angle), radius * std::sin(angle));
        if (const unsigned next = (index + across) % (around * across); index % across > 0) {
            wheel.triangles.insert(wheel.triangles.end(),
                                   {{index - 1, index, next}, {index - 1, next, next - 1}});
        }
    }
    return std::make_shared<const Mesh>(std::move(wheel));
}

Figures benchBrush(const Path& /*scratch*/)
{
    // What the designer does for a moved slider: the brush, and its lit picture.
    std::vector<double> redraws;
    for (const LibraryBrush& builtin : builtinBrushes()) {
        redraws.push_back(bestMilliseconds(5, [&] { reliefPicture(drawBrush(builtin.design, 512)); }));
    }
    std::ranges::sort(redraws);
    BrushDesign baked = BrushDesign::of(BrushTemplate::Mesh);
    baked.base.mesh.mesh = luggedWheel();
    const auto bake = [&](bool roll) {
        baked.base.mesh.roll = roll;
        return bestMilliseconds(5, [&] { drawBrush(baked, 1024); });
    };
    return {{"redraw_512_median_ms", redraws[redraws.size() / 2]},
            {"redraw_512_slowest_ms", redraws.back()},
            {"bake_40k_underside_1024_ms", bake(false)},
            {"bake_40k_wheel_1024_ms", bake(true)}};
}

Figures benchGround(const Path& /*scratch*/)
{
    constexpr double seconds = 4;
    ActorSpec crowd = ActorSpec::of(ActorType::Crowd);
    crowd.count = 16;
    crowd.spread = 18;
    crowd.path = {{0, 10}, {0, -10}};
    const Take take{.actors = {std::make_shared<const ActorSpec>(std::move(crowd))}};
    const HeadlessDevice headless;
    Gpu gpu(headless.device());
    Figures figures;
    const auto measure = [&](const char* name, Project project, const char* preset, double from) {
        project.take = take;
        project.ground = *findPreset(preset).ground;
        project.ground.cell = 0.02;
        Simulation simulation(gpu, project);
        simulation.runTo(from);
        gpu.finish();
        const auto play = [&] {
            simulation.play(seconds, FixedClock::stepsPerSecond);
            gpu.finish();
        };
        figures.emplace_back(fmt::format("{}_ms_per_s", name), bestMilliseconds(3, play) / seconds);
    };
    measure("16_walkers_30_m", newProject(flatTerrain(dvec2(30))), "fresh-snow", 0);
    measure("16_walkers_4_km", newProject(flatTerrain(dvec2(4000), 4097)), "fresh-snow", 0);
    measure("16_walkers_sand", {}, "dry-sand", 0);
    measure("quiet", {}, "fresh-snow", 20);
    return figures;
}

Figures benchWater(const Path& /*scratch*/)
{
    const HeadlessDevice headless;
    Gpu gpu(headless.device());
    const auto millisecondsPerSecond = [&](double side, const std::vector<ActorSpecPtr>& actors) {
        const Scenario scenario{.take = {.actors = actors},
                                .pool = Scenario::Pool{dvec2(side), 5, side / 512}};
        Simulation simulation(gpu, staged({}, scenario));
        simulation.runTo(0.1);
        return bestMilliseconds(3, [&] {
            simulation.play(1, FixedClock::stepsPerSecond);
            gpu.finish();
        });
    };
    std::vector<ActorSpecPtr> towed;
    std::vector<ActorSpecPtr> dropped;
    for (int index = 0; index < 200; ++index) {
        ActorSpec body = ActorSpec::of(ActorType::Body);
        body.at = dvec3(index % 15 * 1.8 - 13, 1, index / 15 * 2 - 13); // NOLINT(bugprone-integer-division)
        dropped.push_back(std::make_shared<const ActorSpec>(body));
        if (index < 4) {
            body.at.reset();
            body.speed = 3;
            body.path = {{-8, 4 * index - 6}, {8, 4 * index - 6}};
            towed.push_back(std::make_shared<const ActorSpec>(body));
        }
    }
    ActorSpec stir = ActorSpec::of(ActorType::Stir);
    stir.path = {{-8, 0}, {8, 0}};
    return {{"ripples_512_ms_per_s", millisecondsPerSecond(20, {std::make_shared<const ActorSpec>(stir)})},
            {"4_towed_bodies_ms_per_s", millisecondsPerSecond(20, towed)},
            {"200_boxes_ms_per_s", millisecondsPerSecond(30, dropped)}};
}

Figures benchRender(const Path& /*scratch*/)
{
    const Project project = sampleProject();
    const HeadlessDevice headless;
    Gpu gpu(headless.device());
    Simulation simulation(gpu, project);
    SceneRenderer scene(gpu, simulation);
    SceneUpdatePtr update;
    Figures figures{{"prepare_sample_ms", bestMilliseconds(1, [&] { update = prepareScene({}, project); })}};
    scene.apply(update);
    simulation.runTo(project.take.duration);
    Camera camera = Camera::at(project.viewpoint, project.terrain->field);
    for (const auto& [name, quality, size] : {std::tuple("draft", Quality::Draft, ivec2(1280, 720)),
                                              {"refined", Quality::Refined, {1280, 720}},
                                              {"full", Quality::Full, {1280, 720}},
                                              {"full", Quality::Full, {1920, 1080}}}) {
        const auto draw = [&, level = quality, pixels = size] {
            camera.heading += 0.1; // some drivers keep what they made for the last view
            scene.draw(camera, pixels, level);
            gpu.finish();
        };
        figures.emplace_back(fmt::format("{}_{}x{}_ms", name, size.x, size.y), bestMilliseconds(6, draw));
    }

    // The longest that the editor's own thread is held when a large terrain arrives.
    update = prepareScene(project, sampleProject(4097));
    double longest = bestMilliseconds(1, [&] { scene.apply(std::move(update)); });
    while (scene.isUploading()) {
        longest = std::max(longest, bestMilliseconds(1, [&] { scene.proceed(0.02); }));
    }
    figures.emplace_back("longest_upload_turn_4097_ms", longest);

    const Project before = sampleProject(1025, 8192);
    Project after = before;
    after.splat.layers.back().rule.slope.min = 20;
    for (const auto& [name, scope] :
         {std::pair("draft", WeightUpdate::Scope::Draft), {"refined", WeightUpdate::Scope::Whole}}) {
        figures.emplace_back(
            fmt::format("rule_change_8192_{}_ms", name), bestMilliseconds(2, [&, wanted = scope] {
                for (std::optional band = 0; band;) {
                    band = prepareScene(before, after, {}, {wanted, *band})->weights.nextBand;
                }
            }));
    }
    return figures;
}

Report runBench(Invocation& call)
{
    const std::map<std::string, Figures (*)(const Path&)> benchmarks{
        {"import", benchImport}, {"paint", benchPaint},   {"brush", benchBrush}, {"export", benchExport},
        {"ground", benchGround}, {"render", benchRender}, {"water", benchWater}};
    std::vector<std::string> known;
    std::ranges::transform(benchmarks, std::back_inserter(known),
                           [](const auto& entry) { return entry.first; });
    const std::vector<std::string> names = call.has("NAME") ? call.list("NAME") : known;
    for (const std::string& name : names) {
        if (!benchmarks.contains(name)) {
            throw UsageError("there is no benchmark '{}'; there are {}", name, commaList(known));
        }
    }

    const QTemporaryDir scratch;
    const std::string device = HeadlessDevice().device().name();
    Report report{{{"device", device}}, {"Device: " + device}};
    for (double done = 0; const std::string& name : names) {
        call.progress().report(done++ / static_cast<double>(names.size()));
        for (const auto& [figure, value] :
             call.timed([&] { return benchmarks.at(name)(toPath(scratch.path())); })) {
            report.json["results"][name][figure] = value;
            report.lines.push_back(fmt::format("{:8}{:34}{:10.2f}", name, figure, value));
        }
    }
    return report;
}

} // namespace

Command benchCommand()
{
    return {"bench",
            "Times the main jobs on this machine.",
            {{"NAME", "", "Of brush, export, ground, import, paint, render and water (all).",
              Option::Takes::Many}},
            runBench};
}

} // namespace imprint

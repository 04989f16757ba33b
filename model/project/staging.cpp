#include "model/project/staging.h"

#include "model/project/project_params.h"

namespace imprint {
namespace {

void fillPool(Project& project, const Scenario::Pool& pool)
{
    const GridFrame frame{-pool.size / 2.0, pool.size / 2.0, {33, 33}};
    project.terrain = std::make_shared<const Terrain>(
        terrainOf({frame, Raster<float>(frame.size, static_cast<float>(-pool.depth))}));
    project.splat = {frame, {makeLayer("sand", 0)}};
    project.splat.layers.front().material = Material::Hard;
    // A current has to come from somewhere, and go somewhere.
    project.waters = {0.0, pool.current == dvec2(0) ? Waters::Edges::Walls : Waters::Edges::Open,
                      pool.current.x, pool.current.y};
    project.viewpoint = {.height = pool.depth, .distance = 0.9 * std::max(pool.size.x, pool.size.y)};
    project.water.cell = pool.cell.value_or(project.water.cell);
    project.water.window = static_cast<int>(findParam(waterParams(), "water.window").spec.range.max);
}

} // namespace

Project staged(Project project, const Scenario& scenario, const Preset& overriding)
{
    project.take = scenario.take;
    if (!scenario.preset.empty()) {
        findPreset(scenario.preset, scenario.folder).applyTo(project);
    }
    overriding.applyTo(project);
    if (scenario.pool) {
        fillPool(project, *scenario.pool);
    }
    return withSubject("settings",
                       [&] { return paramsFromJson(settingsParams(), scenario.settings, {}, project); });
}

bool sameWater(const Project& a, const Project& b)
{
    return a.terrain == b.terrain && a.waters == b.waters && sameBehaviour(a.water, b.water);
}

} // namespace imprint

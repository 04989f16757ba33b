#include "model/project/ground_response.h"

#include "model/physics/sinkage.h"
#include "model/project/land.h"
#include "model/project/preset.h"
#include "model/splat/weights.h"

namespace imprint {

std::vector<GroundMaterial> materialsOf(const Project& project)
{
    static const std::vector<GroundMaterial> presets = [] {
        std::vector<GroundMaterial> all(materialNames().size());
        for (auto index = static_cast<std::size_t>(Material::Hard) + 1; index < all.size(); ++index) {
            all[index] = *findPreset(materialNames()[index]).ground;
        }
        return all;
    }();
    std::vector<GroundMaterial> materials = presets;
    for (GroundMaterial& material : materials) {
        material.cell = project.ground.cell;
        material.snowfall = project.ground.snowfall;
        material.wind = project.ground.wind;
    }
    materials.front() = project.ground;
    return materials;
}

GroundMaterial groundOf(const Project& project, const Layer& layer)
{
    GroundMaterial ground = materialsOf(project)[static_cast<std::size_t>(layer.material)];
    ground.depth = layer.depth.value_or(ground.depth);
    return ground;
}

Press pressOf(const Project& project, std::span<const GroundMaterial> materials, const Contact& contact)
{
    Press press{contact};
    const auto addShare = [&](Material material, std::optional<double> depth, double share) {
        // Only the load across a slope presses into it, and columns stay vertical, so the drop is the longer.
        const double cosine = 1 / std::sqrt(1 + glm::dot(press.gradient, press.gradient));
        GroundMaterial ground = materials[static_cast<std::size_t>(material)];
        ground.depth = depth.value_or(ground.depth) * cosine;
        press.thickness += share * ground.depth / cosine;
        press.sinkage += share * sinkage(ground, *contact.tool, contact.mass * cosine) / cosine;
    };
    if (!project.terrain) {
        addShare(Material::Ground, {}, 1);
        return press;
    }
    const HeightField& field = project.terrain->field;
    if (!field.isSolidAt(contact.position)) {
        return press;
    }
    const ivec2 sample = field.frame.nearestSample(contact.position);
    press.gradient = field.gradient(sample.x, sample.y);
    const std::vector<double> weights = weightsAt(landOf(project), project.splat, contact.position);
    double strongest = 0;
    for (std::size_t index = 0; index < weights.size(); ++index) {
        const Layer& layer = project.splat.layers[index];
        if (weights[index] > 0 && layer.material != Material::Hard) {
            addShare(layer.material, layer.depth, weights[index]);
            press.material = weights[index] > strongest ? layer.material : press.material;
            strongest = std::max(strongest, weights[index]);
        }
    }
    return press;
}

bool sameGround(const Project& a, const Project& b)
{
    const auto physics = [](GroundMaterial ground) {
        ground.halfSpeedDepth = ground.deepFrom = 0;
        ground.icyFrom.reset();
        return ground;
    };
    const auto sameLayer = [](const Layer& first, const Layer& second) {
        return first.material == second.material && first.depth == second.depth &&
               first.paint == second.paint;
    };
    return physics(a.ground) == physics(b.ground) && a.terrain == b.terrain && sameRules(a, b) &&
           std::ranges::equal(a.splat.layers, b.splat.layers, sameLayer);
}

Contact bootAt(dvec2 position)
{
    return {.tool = sharedTool({}), .position = position, .mass = 80};
}

} // namespace imprint

#include "model/project/sample.h"

#include "model/core/noise.h"
#include "model/splat/stroke.h"

namespace imprint {
namespace {

constexpr double halfSide = 256;
constexpr vec2 pondCentre(4, -34);
constexpr float streamSource = -215; // Z

/// Where the stream runs at `z`, as X.
float streamAt(float z)
{
    const float upstream = pondCentre.y - z;
    return pondCentre.x + 15 * std::sin(upstream / 27) + 4 * std::sin(upstream / 11) - 0.08F * upstream;
}

/// Sharp crests, with finer ones where the coarser stand high.
float ridges(vec2 at)
{
    float sum = 0;
    float strength = 0.6F;
    for (std::uint32_t octave = 0; octave < 6; ++octave) {
        const float crest = 1 - std::abs(gradientNoise(at, 20 + octave));
        sum += strength * crest * crest;
        strength *= 0.3F + 0.22F * crest;
        at = vec2(1.7F * at.x - 1.1F * at.y, 1.1F * at.x + 1.7F * at.y);
    }
    return sum;
}

float valleyHeight(vec2 at)
{
    const float upstream = std::max(pondCentre.y - at.y, 0.0F);
    const float offAxis = std::abs(at.x + 0.08F * upstream + 22 * gradientNoise(at / 130.0F, 1));
    const float walls = std::max(smoothstep(35.0F, 215.0F, offAxis), smoothstep(-130.0F, -270.0F, at.y));
    const float floor = 1.9F + 0.025F * upstream + 1.1F * fractalNoise(at / 30.0F, 5, 10);
    const float land = floor + walls * (16 + 62 * ridges(at / 150.0F + vec2(3.3F, 1.7F)));

    const float fromPond =
        glm::length((at - pondCentre) / vec2(1.25F, 1)) + 8 * fractalNoise(at / 19.0F, 4, 30);
    const float inStream = smoothstep(6.5F, 0.5F, std::abs(at.x - streamAt(at.y))) *
                           smoothstep(pondCentre.y + 5, pondCentre.y - 5, at.y) *
                           smoothstep(streamSource, streamSource + 40, at.y);
    return glm::mix(land - 1.7F * inStream, -2.0F, smoothstep(32.0F, 6.0F, fromPond));
}

std::vector<Layer> valleyLayers()
{
    std::vector<Layer> layers;
    const auto add = [&](const char* name, Material material, std::optional<double> depth, const Rule& rule) {
        Layer& layer = layers.emplace_back(makeLayer(name, layers.size()));
        layer.material = material;
        layer.depth = depth;
        layer.rule = rule;
    };
    add("grass", Material::Mud, 0.012, {});
    add("dirt", Material::Mud, 0.02, {.slope = {.min = 24, .blend = 10}});
    add("sand", Material::WetSand, {}, {.height = {.max = 0.3, .blend = 0.25}});
    add("mud", Material::Mud, {}, {.height = {.max = -0.2, .blend = 0.4}});
    add("snow", Material::Ground, {},
        {.height = {.min = 0.7, .blend = 0.3}, .slope = {.max = 47, .blend = 9}});
    add("rock", Material::Hard, {}, {.slope = {.min = 45, .blend = 9}});
    return layers;
}

void paintStreamBed(Splat& splat)
{
    std::vector<dvec2> course;
    for (int z = static_cast<int>(streamSource) + 25; z < static_cast<int>(pondCentre.y) - 18; z += 2) {
        course.emplace_back(streamAt(static_cast<float>(z)), z);
    }
    for (const auto& [name, radius] :
         {std::pair("dirt", 3.6), std::pair("sand", 2.3), std::pair("mud", 1.3)}) {
        Stroke(splat, splat.indexOf(name), {.radius = radius, .strength = 0.5, .hardness = 0.2})
            .extend(course, splat);
    }
}

std::vector<Water> valleyWaters()
{
    Water pond{.kind = Water::Kind::Lake, .name = "pond"};
    for (int bearing = 0; bearing < 360; bearing += 45) {
        pond.points.push_back(
            glm::round(dvec2(pondCentre) + planar(compassDirection(bearing, 0)) * dvec2(38, 31)));
    }
    Water stream{.kind = Water::Kind::River, .name = "stream", .width = 11, .depth = 0.55, .speed = 0.8};
    for (int z = static_cast<int>(streamSource) + 35; z < static_cast<int>(pondCentre.y) - 6; z += 8) {
        stream.points.emplace_back(std::round(10 * streamAt(static_cast<float>(z))) / 10.0, z);
    }
    return {pond, stream};
}

/// Someone takes a dog down to the pond.
Take walkToThePond()
{
    ActorSpec walker = ActorSpec::of(ActorType::Walker);
    walker.variation = 0.5;
    walker.path = {{-1.2, 5}, {-1, 1}, {-1.6, -3}, {-1, -7}};
    ActorSpec dog = ActorSpec::of(ActorType::Animal);
    dog.path = {{-2, 5}, {-2.4, 1.5}, {-3.2, -1}, {-2.4, -4}, {-2.2, -9}};
    return {.actors = {std::make_shared<const ActorSpec>(walker), std::make_shared<const ActorSpec>(dog)}};
}

} // namespace

Project sampleProject(std::optional<int> resolution, std::optional<int> splatResolution)
{
    const GridFrame frame = GridFrame::covering(dvec2(-halfSide), dvec2(halfSide), resolution.value_or(1025));
    auto heights = Raster<float>::generate(frame.size,
                                           [&](int x, int y) { return valleyHeight(frame.toWorld({x, y})); });
    Project project =
        newProject(std::make_shared<const Terrain>(terrainOf({frame, std::move(heights)})), splatResolution);
    project.splat.layers = valleyLayers();
    paintStreamBed(project.splat);
    project.take = walkToThePond();
    project.waters.list = valleyWaters();
    project.water.wind = 1;
    project.water.clarity = 4;
    project.viewpoint = {.x = 0, .z = 2, .height = 1.3, .heading = 4, .pitch = 7, .distance = 7};
    return project;
}

} // namespace imprint

#include "model/project/showcase.h"

#include "model/core/text.h"
#include "model/project/staging.h"
#include "model/project/test_patch.h"

namespace imprint {
namespace {

ActorSpecPtr actorOn(ActorType type, std::vector<dvec2> path, const std::function<void(ActorSpec&)>& adjust)
{
    ActorSpec actor = ActorSpec::of(type);
    actor.path = std::move(path);
    adjust(actor);
    return std::make_shared<const ActorSpec>(std::move(actor));
}

/// A preset has no look of its own, so it gets the one that it is named after, or else behaves like.
Material lookOf(const GroundMaterial& ground, const std::string& name)
{
    for (const auto& [word, look] : {std::pair("snow", Material::Ground),
                                     {"slush", Material::Ground},
                                     {"sand", Material::DrySand},
                                     {"mud", Material::Mud}}) {
        if (lowerCase(name).find(word) != std::string::npos) {
            return look;
        }
    }
    if (ground.compressibility >= 0.45) {
        return Material::Ground;
    }
    return ground.wetness > 0.7 ? Material::Mud : Material::DrySand;
}

/// Footprints beside a tire's track.
Project groundShowcase(const GroundMaterial& ground, Material like)
{
    Project made = levelPatch(like);
    made.ground = ground;
    made.ground.cell = 0.006;
    made.environment.sunAzimuth = 290;
    made.viewpoint = {.heading = 55, .pitch = 50, .distance = 1.15};
    made.take = {.duration = 0.7,
                 .actors = {actorOn(ActorType::Walker, {{-0.2, 0.6}, {-0.2, -1}},
                                    [](ActorSpec& walker) {
                                        walker.speed = 4;
                                        walker.stride = 0.45;
                                    }),
                            actorOn(ActorType::Wheel, {{0.3, 1}, {0.3, -1.6}},
                                    [](ActorSpec& wheel) { wheel.speed = 6; })}};
    return made;
}

/// A crate in a pool.
Project waterShowcase(const WaterMaterial& water, const std::optional<BodySpec>& buoyancy)
{
    const ActorSpecPtr crate = actorOn(ActorType::Body, {}, [&](ActorSpec& body) {
        body.body = buoyancy.value_or(BodySpec());
        body.body.width = body.body.height = body.body.length = 0.6;
        body.at = dvec3(0, buoyancy ? 0 : 0.5, 0);
    });
    Project made = staged({.water = water}, {.take = {.duration = buoyancy ? 3 : 1.2, .actors = {crate}},
                                             .pool = Scenario::Pool{dvec2(20.48), 6, 0.08}});
    made.viewpoint = {
        .height = 6, .heading = 30, .pitch = buoyancy ? 32.0 : 42.0, .distance = buoyancy ? 1.7 : 3.2};
    return made;
}

} // namespace

Project showcaseOf(const Preset& preset, const Preset& kind, const std::string& name)
{
    if (kind.ground) {
        return groundShowcase(preset.ground.value(), lookOf(*preset.ground, name));
    }
    return kind.water ? waterShowcase(preset.water.value(), {})
                      : waterShowcase({.clarity = 0.4}, preset.buoyancy);
}

} // namespace imprint

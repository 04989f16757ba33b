#include "model/scenario/scenario.h"

#include "model/core/limits.h"
#include "model/scenario/cast.h"
#include "model/scenario/take_json.h"

namespace imprint {
namespace {

Scenario::Capture readCapture(const Json& json)
{
    static const ParamTable<Scenario::Capture> table{
        bindParam({.key = "size", .unit = "m", .range = {0.001, 1e5}}, &Scenario::Capture::size),
        bindParam({.key = "cell", .unit = "m", .range = {1e-4, 100}}, &Scenario::Capture::cell)};
    Scenario::Capture capture = paramsFromJson(table, json, {"center"});
    if (json.contains("center")) {
        capture.center = pointAt(json, "center");
    }
    return capture;
}

/// The corners of a rectangle that holds every print and its berm.
std::pair<dvec2, dvec2> touchedArea(const Take& take)
{
    std::vector<Actor> actors;
    for (const ActorSpecPtr& spec : take.actors) {
        std::ranges::move(Actor::castOf(*spec), std::back_inserter(actors));
    }
    std::optional<std::pair<dvec2, dvec2>> corners;
    for (const Actor& actor : actors) {
        for (const auto& [contact, start, hold] : actor.contacts()) {
            const double reach = glm::length(contact.patch()) / 2 + 0.3;
            const auto [low, high] = corners.value_or(std::pair(contact.position, contact.position));
            corners = {glm::min(low, contact.position - reach), glm::max(high, contact.position + reach)};
        }
    }
    return corners.value_or(std::pair(dvec2(-1), dvec2(1)));
}

} // namespace

CaptureWindow Scenario::captureWindow(double groundCell) const
{
    constexpr double mostDefaultTexels = 4096;
    const auto [low, high] = touchedArea(take);
    const dvec2 center = capture.center.value_or(glm::round((low + high) / (2 * groundCell)) * groundCell);
    const dvec2 reach = glm::max(high - center, center - low);
    const double size =
        capture.size.value_or(2 * std::ceil(std::max(reach.x, reach.y) / groundCell) * groundCell);
    const double cell = capture.cell.value_or(groundCell * std::ceil(size / groundCell / mostDefaultTexels));
    const double texels = std::max(std::round(size / cell), 1.0);
    if (texels > limits::gridSide) {
        throw Error("capture: {:g} m in cells of {:g} m is more than {} texels a side", size, cell,
                    limits::gridSide);
    }
    return {center, cell, static_cast<int>(texels)};
}

Scenario loadScenario(const Path& path)
{
    return readJsonFile(path, [&](const Json& json) {
        if (json.contains("pool")) {
            throw Error("'pool': this version does not simulate water");
        }
        const EmbeddedFilePtr packed =
            json.contains("attachments")
                ? embedNamedFile(path.parent_path() / toPath(textAt(json, "attachments")))
                : nullptr;
        const auto archive = packed ? std::make_unique<const ArchiveReader>(packed->bytes) : nullptr;
        AttachmentReader attachments(archive.get(), path.parent_path());
        Scenario scenario{takeFromJson(json, attachments, {"preset", "capture", "attachments"}),
                          json.contains("preset") ? textAt(json, "preset") : "", path.parent_path()};
        if (json.contains("capture")) {
            scenario.capture = withSubject("capture", [&] { return readCapture(json["capture"]); });
        }
        return scenario;
    });
}

void saveScenario(const Path& path, Take take)
{
    Cast cast;
    cast.update(take);
    take.duration = std::clamp(std::ceil(cast.end() + 0.1), take.duration, limits::seconds);
    ArchiveWriter archive;
    AttachmentWriter attachments(archive);
    Json json = takeToJson(take, attachments);
    FileBatch files;
    if (!attachments.empty()) {
        const Path packed = Path(path).replace_extension(".attachments");
        json["attachments"] = toText(packed.filename());
        files.add(packed, archive.finish());
    }
    files.add(path, formatJson(json));
    files.commit();
}

} // namespace imprint

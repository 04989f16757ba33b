#include "model/project/preset_link.h"

#include "model/project/preset.h"

namespace imprint {
namespace {

template <class Owner>
void follow(const ParamTable<Owner>& params, Owner& own, const std::optional<Owner>& before,
            const std::optional<Owner>& now)
{
    for (const Param<Owner>& param : params) {
        if (now && !param.spec.derived && (!before || param.get(own) == param.get(*before))) {
            param.set(own, param.get(*now));
        }
    }
}

} // namespace

void linkPreset(Project& project, const Path& file)
{
    PresetLink link{std::filesystem::absolute(file).lexically_normal()};
    link.values = findPreset(toText(link.file), {}, &link.sources);
    link.values.applyTo(project);
    project.presetLinks.push_back(std::move(link));
}

void refreshLinks(Project& project)
{
    for (PresetLink& link : project.presetLinks) {
        link.sources = {link.file};
        try {
            const Preset now = findPreset(toText(link.file), {}, &link.sources);
            follow(groundParams(), project.ground, link.values.ground, now.ground);
            follow(waterParams(), project.water, link.values.water, now.water);
            changeBodies(project.take, [&](BodySpec body) {
                follow(buoyancyParams(), body, link.values.buoyancy, now.buoyancy);
                return body;
            });
            link = {link.file, now, link.sources};
        } catch (const Error& failure) {
            link.problem = translated(
                "The linked preset cannot be read, so the project's own copy is used. {}", failure.what());
        }
    }
}

Json linksToJson(const std::vector<PresetLink>& links, const Path& folder)
{
    Json items = Json::array();
    for (const PresetLink& link : links) {
        const std::u8string file =
            link.file.lexically_proximate(std::filesystem::absolute(folder / ".").lexically_normal())
                .generic_u8string();
        items.push_back(
            {{"file", std::string(file.begin(), file.end())}, {"values", presetToJson(link.values)}});
    }
    return items;
}

std::vector<PresetLink> linksFromJson(const Json& project, const Path& folder)
{
    return readList(project, "preset_links", [&](const Json& item) {
        const Preset values = presetFromJson(memberAt(item, "values"));
        return PresetLink{std::filesystem::absolute(folder / toPath(textAt(item, "file"))).lexically_normal(),
                          values};
    });
}

} // namespace imprint

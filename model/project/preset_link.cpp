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
    const Preset preset = findPreset(toText(link.file), {}, &link.sources);
    link.ground = preset.ground;
    link.water = preset.water;
    preset.applyTo(project);
    project.presetLinks.push_back(std::move(link));
}

void refreshLinks(Project& project)
{
    for (PresetLink& link : project.presetLinks) {
        link.sources = {link.file};
        try {
            const Preset now = findPreset(toText(link.file), {}, &link.sources);
            follow(groundParams(), project.ground, link.ground, now.ground);
            follow(waterParams(), project.water, link.water, now.water);
            link = {link.file, now.ground, now.water, link.sources};
        } catch (const Error& failure) {
            link.problem = fmt::format(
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
        items.push_back({{"file", std::string(file.begin(), file.end())},
                         {"values", presetToJson({link.ground, link.water})}});
    }
    return items;
}

std::vector<PresetLink> linksFromJson(const Json& project, const Path& folder)
{
    return readList(project, "preset_links", [&](const Json& item) {
        const Preset values = presetFromJson(memberAt(item, "values"));
        return PresetLink{std::filesystem::absolute(folder / toPath(textAt(item, "file"))).lexically_normal(),
                          values.ground, values.water};
    });
}

} // namespace imprint

#include "app/cli/commands.h"
#include "app/cli/describe.h"
#include "model/project/project_params.h"

namespace imprint {
namespace {

Report runInfo(Invocation& call)
{
    return call.timed([&] { return describeFile(call.path("FILE")); });
}

template <class Owner>
void listParams(Report& report, const std::string& prefix, const ParamTable<Owner>& table)
{
    const Owner defaults{};
    for (const auto& [spec, get, set] : table) {
        Json entry{{"key", prefix + spec.key}, {"unit", spec.unit}, {"default", valueToJson(get(defaults))}};
        if (spec.kind == ParamKind::Number || spec.kind == ParamKind::Integer) {
            entry["range"] = {spec.range.min, spec.range.max};
        } else if (spec.kind == ParamKind::Choice) {
            entry["choices"] = spec.choices;
        }
        entry["help"] = spec.help;
        report.json["params"].push_back(std::move(entry));
        report.lines.push_back(fmt::format("{}{} = {}  ({}{}{})\n    {}", prefix, spec.key,
                                           formatValue(get(defaults)), describeRange(spec),
                                           spec.unit.empty() ? "" : " ", spec.unit, spec.help));
    }
}

Report runParams(Invocation& /*call*/)
{
    Report report;
    listParams(report, "", projectParams());
    listParams(report, "layer.NAME.", layerKeys());
    return report;
}

} // namespace

Command infoCommand()
{
    return {"info",
            "Describes a project, mesh, image, brush or preset.",
            {{"FILE", "", "The file.", Option::Takes::One, true}},
            runInfo};
}

Command paramsCommand()
{
    return {"params", "Lists every key, with its default, range, unit and meaning.", {}, runParams};
}

} // namespace imprint

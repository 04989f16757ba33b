#include "app/cli/commands.h"
#include "app/cli/describe.h"
#include "model/project/preset_schema.h"
#include "model/project/project_params.h"

namespace imprint {
namespace {

Report runInfo(Invocation& call)
{
    return call.timed([&] { return describeFile(call.path("FILE")); });
}

template <class Owner>
void listParams(Report& report, const std::string& prefix, const ParamTable<Owner>& table, bool markdown)
{
    const Owner defaults{};
    for (const auto& [spec, get, set] : table) {
        const std::string key = prefix + spec.key;
        const ParamValue value = get(defaults);
        Json entry{{"key", key}, {"unit", spec.unit}, {"default", valueToJson(value)}};
        if (spec.kind == ParamKind::Number || spec.kind == ParamKind::Integer) {
            entry["range"] = {spec.range.min, spec.range.max};
        } else if (spec.kind == ParamKind::Choice) {
            entry["choices"] = spec.choices;
        }
        entry["help"] = spec.help;
        report.json["params"].push_back(std::move(entry));
        report.lines.push_back(
            fmt::format(fmt::runtime(markdown ? "| `{}` | {} | {} | {} |" : "{} = {}  ({})\n    {}"), key,
                        formatValue(value), describeRange(spec), spec.help));
    }
}

Report runParams(Invocation& call)
{
    if (call.has("--schema")) {
        return {{{"schema", presetSchema()}}, {presetSchema().dump(2)}};
    }
    Report report;
    const bool markdown = call.has("--markdown");
    if (markdown) {
        report.lines = {"| Key | Default | Range | Meaning |", "|---|---|---|---|"};
    }
    listParams(report, "", projectParams(), markdown);
    listParams(report, "layer.NAME.", layerKeys(), markdown);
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
    return {"params",
            "Lists every key, with its default, range, unit and meaning.",
            {{"--markdown", "", "As a table.", Option::Takes::Nothing},
             {"--schema", "", "A JSON Schema of preset files instead.", Option::Takes::Nothing}},
            runParams};
}

} // namespace imprint

#include "app/cli/command.h"

#include "model/core/text.h"
#include "model/project/project_file.h"
#include "model/project/project_lock.h"

#include <QStringList>

namespace imprint {
namespace {

double checkedNumber(const std::string& name, const std::string& text, ParamRange range, ParamKind kind)
{
    return asUsage(
        [&] { return std::get<double>(checkedValue({.key = name, .range = range, .kind = kind}, text)); });
}

} // namespace

std::vector<std::string> Invocation::list(const std::string& name) const
{
    return has(name) ? m_arguments.at(name) : std::vector<std::string>();
}

std::vector<std::string> Invocation::words(const std::string& name) const
{
    std::vector<std::string> found;
    for (const std::string& value : list(name)) {
        for (const QString& word : QString::fromStdString(value).split(',')) {
            found.push_back(word.trimmed().toLower().toStdString());
        }
    }
    return found;
}

void Invocation::refuse(std::initializer_list<const char*> names, const char* onlyFor) const
{
    for (const char* name : names) {
        if (has(name)) {
            throw UsageError("{} is only for {}", name, onlyFor);
        }
    }
}

std::optional<double> Invocation::number(const std::string& name, ParamRange range) const
{
    return has(name) ? std::optional(checkedNumber(name, text(name), range, ParamKind::Number))
                     : std::nullopt;
}

std::optional<int> Invocation::integer(const std::string& name, ParamRange range) const
{
    return has(name)
               ? std::optional(static_cast<int>(checkedNumber(name, text(name), range, ParamKind::Integer)))
               : std::nullopt;
}

std::optional<dvec2> Invocation::pair(const std::string& name, char separator, ParamRange range) const
{
    if (!has(name)) {
        return std::nullopt;
    }
    const std::string both = lowerCase(text(name));
    const std::size_t split = both.find(separator);
    if (split == std::string::npos) {
        throw UsageError("{}: expected two numbers with '{}' between them, found '{}'", name, separator,
                         text(name));
    }
    return dvec2{checkedNumber(name, both.substr(0, split), range, ParamKind::Number),
                 checkedNumber(name, both.substr(split + 1), range, ParamKind::Number)};
}

void editProject(Invocation& call, const std::function<void(Project&)>& edit)
{
    const ProjectLock lock(call.path("PROJECT"));
    Project project = loadProject(call.path("PROJECT"), call.progress().slice(0, 0.1));
    call.timed([&] { edit(project); });
    saveProject(call.path("PROJECT"), project, call.progress().slice(0.9, 1));
}

Option projectArgument()
{
    return {"PROJECT", "", "The .imprint file.", Option::Takes::One, true};
}

Option setOption()
{
    return {"--set", "KEY=VALUE",
            "Overrides a key for this run; may repeat. `imprint params` lists the keys.",
            Option::Takes::OneEachTime};
}

void reportFiles(Report& report, const Path& folder, const std::vector<std::string>& names)
{
    for (const std::string& name : names) {
        report.lines.push_back(toText(folder / toPath(name)));
        report.json["files"].push_back(report.lines.back());
    }
}

void printReport(const Report& report, std::string_view command, bool asJson)
{
    for (const std::string& line :
         asJson ? std::vector{report.json.dump(-1, ' ', false, Json::error_handler_t::replace)}
                : report.lines) {
        fmt::print("{}\n", line);
    }
    for (const std::string& failure : report.failures) {
        fmt::print(stderr, "imprint {}: {}\n", command, failure);
    }
    std::fflush(stdout);
}

} // namespace imprint

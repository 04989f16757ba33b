#include "app/cli/export_stamp.h"

#include <QCoreApplication>
#include <QStandardPaths>

namespace imprint {

std::string signatureOf(const Path& file)
{
    std::error_code missing;
    return fmt::format("{} {}", std::filesystem::file_size(file, missing),
                       std::filesystem::last_write_time(file, missing).time_since_epoch().count());
}

ExportStamp::ExportStamp(const Path& project, const Path& folder, const std::string& settings)
    : m_folder(folder),
      m_file(toPath(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation)) / "Imprint" /
             "exports" / sha256(toText(std::filesystem::absolute(folder)))),
      m_inputs(withSubject(toText(project), [&] { return sha256(MappedFile(project).bytes()); }) +
               sha256(settings) + signatureOf(toPath(QCoreApplication::applicationFilePath())))
{
}

Json ExportStamp::stateOf(const std::vector<std::string>& files) const
{
    std::string outputs;
    for (const std::string& file : files) {
        outputs += signatureOf(m_folder / toPath(file)) + "\n";
    }
    return {{"inputs", m_inputs}, {"files", files}, {"outputs", sha256(outputs)}};
}

std::optional<std::vector<std::string>> ExportStamp::upToDateFiles() const
{
    try {
        return readJsonFile(m_file, [this](const Json& stamp) {
            auto files = listAt(stamp, "files").get<std::vector<std::string>>();
            return stamp == stateOf(files) ? std::optional(std::move(files)) : std::nullopt;
        });
    } catch (const Error&) {
        return std::nullopt;
    }
}

void ExportStamp::record(const std::vector<std::string>& files) const
{
    try {
        writeFile(m_file, formatJson(stateOf(files)));
    } catch (const Error&) {
        return; // the next export will just take longer
    }
}

} // namespace imprint

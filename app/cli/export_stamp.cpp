#include "app/cli/export_stamp.h"

#include "model/io/digest.h"

#include <QCoreApplication>
#include <QStandardPaths>

namespace imprint {

namespace {

std::string signatureOfAll(const Path& folder, const std::vector<std::string>& files)
{
    std::string all;
    for (const std::string& file : files) {
        all += signatureOf(folder / toPath(file)) + "\n";
    }
    return sha256(all);
}

Path stampFileOf(const Path& folder)
{
    return toPath(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation)) / "Imprint" /
           "exports" / sha256(toText(std::filesystem::absolute(folder)));
}

std::vector<std::string> namesAt(const Json& stamp, const char* key)
{
    return listAt(stamp, key).get<std::vector<std::string>>();
}

} // namespace

std::string signatureOfInputs(const Path& project, const Path& folder)
{
    try {
        return signatureOf(project) + readJsonFile(stampFileOf(folder), [](const Json& stamp) {
                   return signatureOfAll({}, namesAt(stamp, "sources"));
               });
    } catch (const Error&) {
        return signatureOf(project) + signatureOfAll({}, {});
    }
}

ExportStamp::ExportStamp(const Path& project, const Path& folder, const std::string& settings)
    : m_folder(folder),
      m_file(stampFileOf(folder)),
      m_inputs(withSubject(toText(project), [&] { return sha256(MappedFile(project).bytes()); }) +
               sha256(settings) + signatureOf(toPath(QCoreApplication::applicationFilePath())))
{
}

Json ExportStamp::stateOf(const std::vector<std::string>& files,
                          const std::vector<std::string>& sources) const
{
    return {{"inputs", m_inputs + signatureOfAll({}, sources)},
            {"sources", sources},
            {"files", files},
            {"outputs", signatureOfAll(m_folder, files)}};
}

std::optional<std::vector<std::string>> ExportStamp::upToDateFiles() const
{
    try {
        return readJsonFile(m_file, [this](const Json& stamp) {
            std::vector<std::string> files = namesAt(stamp, "files");
            return stamp == stateOf(files, namesAt(stamp, "sources")) ? std::optional(std::move(files))
                                                                      : std::nullopt;
        });
    } catch (const Error&) {
        return std::nullopt;
    }
}

void ExportStamp::record(const std::vector<std::string>& files, const std::vector<std::string>& sources) const
{
    try {
        writeFile(m_file, formatJson(stateOf(files, sources)));
    } catch (const Error&) {
        return; // the next export will just take longer
    }
}

} // namespace imprint

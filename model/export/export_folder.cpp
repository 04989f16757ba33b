#include "model/export/export_folder.h"

#include "model/io/digest.h"

namespace imprint {
namespace {

constexpr const char* manifestName = "manifest.json";

bool staysInside(const Path& name)
{
    return !name.has_root_path() && std::ranges::count(name, Path("..")) == 0;
}

} // namespace

ExportFolder::ExportFolder(Path folder, bool isDryRun) : m_folder(std::move(folder)), m_isDryRun(isDryRun) {}

void ExportFolder::write(const std::string& name, std::string_view bytes)
{
    // A file that keeps its time is not imported again by an engine.
    const Path path = m_folder / toPath(name);
    m_result.files.push_back(name);
    if (std::error_code missing;
        std::filesystem::file_size(path, missing) != bytes.size() || MappedFile(path).bytes() != bytes) {
        m_result.changed.push_back(name);
        if (!m_isDryRun) {
            m_batch.add(path, bytes);
        }
    }
}

void ExportFolder::add(std::string_view part, const std::string& name, std::string_view bytes)
{
    write(name, bytes);
    m_entries.push_back({name, std::string(part), sha256(bytes)});
}

std::vector<ExportFolder::Entry> ExportFolder::untouchedEarlierFiles() const
{
    std::vector<Entry> earlier;
    try {
        earlier = readJsonFile(m_folder / manifestName, [](const Json& manifest) {
            return readList(manifest, "files", [](const Json& file) {
                return Entry{textAt(file, "path"), textAt(file, "part"), textAt(file, "sha256")};
            });
        });
    } catch (const Error&) {
        return {}; // no earlier export of ours
    }
    std::erase_if(earlier, [&](const Entry& entry) {
        const Path path = m_folder / toPath(entry.name);
        return std::ranges::count(m_entries, entry.name, &Entry::name) != 0 ||
               !staysInside(toPath(entry.name)) || !std::filesystem::is_regular_file(path) ||
               std::filesystem::is_empty(path) || sha256(MappedFile(path).bytes()) != entry.sha256;
    });
    return earlier;
}

ExportResult ExportFolder::commit(Json manifest, const std::vector<std::string>& rewrittenParts)
{
    std::vector<Path> stale;
    for (Entry& entry : untouchedEarlierFiles()) {
        if (std::ranges::count(rewrittenParts, entry.part) != 0) {
            stale.push_back(m_folder / toPath(entry.name));
        } else {
            m_entries.push_back(std::move(entry));
        }
    }
    std::ranges::sort(m_entries, {}, &Entry::name);
    Json& files = manifest["files"] = Json::array();
    for (const Entry& entry : m_entries) {
        files.push_back({{"path", entry.name}, {"part", entry.part}, {"sha256", entry.sha256}});
    }
    write(manifestName, formatJson(manifest));
    if (m_isDryRun) {
        return m_result;
    }
    m_batch.commit();
    for (const Path& path : stale) {
        std::filesystem::remove(path);
    }
    return m_result;
}

} // namespace imprint

#include "model/export/export_folder.h"

#include <fmt/format.h>
#include <openssl/sha.h>

namespace imprint {
namespace {

constexpr const char* manifestName = "manifest.json";

std::string sha256(std::string_view bytes)
{
    std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
    SHA256(reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(), digest.data());
    return fmt::format("{:02x}", fmt::join(digest, ""));
}

bool staysInside(const Path& name)
{
    return !name.has_root_path() && std::ranges::count(name, Path("..")) == 0;
}

} // namespace

ExportFolder::ExportFolder(Path folder) : m_folder(std::move(folder)) {}

void ExportFolder::add(std::string_view part, const std::string& name, std::string_view bytes)
{
    m_batch.add(m_folder / toPath(name), bytes);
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

std::vector<std::string> ExportFolder::commit(Json manifest, const std::vector<std::string>& rewrittenParts)
{
    std::vector<std::string> written;
    std::ranges::transform(m_entries, std::back_inserter(written), &Entry::name);
    written.emplace_back(manifestName);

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
    m_batch.add(m_folder / manifestName, formatJson(manifest));
    m_batch.commit();
    for (const Path& path : stale) {
        std::filesystem::remove(path);
    }
    return written;
}

} // namespace imprint

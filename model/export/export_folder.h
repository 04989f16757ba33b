#pragma once

#include "model/io/json_file.h"

namespace imprint {

struct ExportResult {
    std::vector<std::string> files;
    std::vector<std::string> changed; // those that were not there already, as they are now
};

/// The files of one export, and the manifest that lists them. Nothing appears under a final name before
/// commit().
class ExportFolder {
public:
    /// A dry run writes and deletes nothing.
    ExportFolder(Path folder, bool isDryRun);

    /// `part` is the name by which `--only` picks the file.
    void add(std::string_view part, const std::string& name, std::string_view bytes);

    /// Adds the file list to `manifest` and moves everything into place. Files of an earlier export stay
    /// listed if their part is not among `rewrittenParts`; if it is and they are no longer made, they are
    /// deleted, unless someone has changed them.
    ExportResult commit(Json manifest, const std::vector<std::string>& rewrittenParts);

private:
    struct Entry {
        std::string name;
        std::string part;
        std::string sha256;
    };

    std::vector<Entry> untouchedEarlierFiles() const;

    void write(const std::string& name, std::string_view bytes);

    Path m_folder;
    bool m_isDryRun;
    ExportResult m_result;
    FileBatch m_batch;
    std::vector<Entry> m_entries;
};

} // namespace imprint

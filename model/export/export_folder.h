#pragma once

#include "model/io/json_file.h"

namespace imprint {

/// The files of one export, and the manifest that lists them. Nothing appears under a final name before
/// commit().
class ExportFolder {
public:
    explicit ExportFolder(Path folder);

    /// `part` is the name by which `--only` picks the file.
    void add(std::string_view part, const std::string& name, std::string_view bytes);

    /// Adds the file list to `manifest` and moves everything into place. Files of an earlier export stay
    /// listed if their part is not among `rewrittenParts`; if it is and they are no longer made, they are
    /// deleted, unless someone has changed them. Returns the names written.
    std::vector<std::string> commit(Json manifest, const std::vector<std::string>& rewrittenParts);

private:
    struct Entry {
        std::string name;
        std::string part;
        std::string sha256;
    };

    std::vector<Entry> untouchedEarlierFiles() const;

    Path m_folder;
    FileBatch m_batch;
    std::vector<Entry> m_entries;
};

} // namespace imprint

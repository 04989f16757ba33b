#pragma once

#include "model/io/files.h"
#include "model/io/json_file.h"

#include <deque>

struct zip;

namespace imprint {

/// Builds a zip in memory. Entries are stored as they are and carry a fixed date, so equal input gives equal
/// bytes.
class ArchiveWriter {
public:
    void add(std::string name, Bytes bytes);
    Bytes finish() const;

private:
    std::deque<EmbeddedFile> m_entries;
};

class ArchiveReader {
public:
    /// `bytes` must outlive the reader.
    explicit ArchiveReader(std::string_view bytes);

    /// Checks the entry's CRC.
    Bytes read(const std::string& name) const;

private:
    std::unique_ptr<zip, void (*)(zip*)> m_zip;
    std::size_t m_size;
};

/// Stores a user's file as `entry`, and returns the JSON that finds it again: null if there is no file.
Json writeEmbedded(ArchiveWriter& archive, const std::string& entry, const EmbeddedFilePtr& file);
EmbeddedFilePtr readEmbedded(const ArchiveReader& archive, const Json& json);

} // namespace imprint

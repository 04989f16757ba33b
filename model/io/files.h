#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

class QFile;
class QSaveFile;
class QString;

namespace imprint {

using Path = std::filesystem::path;

/// The contents of a file. A string, because that is what the parsers take.
using Bytes = std::string;

/// Paths become text, and text paths, as UTF-8 on every platform.
std::string toText(const Path& path);
Path toPath(std::string_view text);
QString toQString(const Path& path);
Path toPath(const QString& text);

/// In lower case, with its dot.
std::string extensionOf(const Path& path);
bool hasExtension(const Path& path, const std::vector<std::string>& extensions);

/// The names of a folder's files without their extensions, in alphabetical order.
std::vector<std::string> stemsIn(const Path& folder);

/// Its size and time, which differ once it has been written again.
std::string signatureOf(const Path& file);

/// `text` as a file name that is valid everywhere and stays inside its folder.
std::string safeFileName(std::string_view text);
/// A file in `folder` that is named after `text` and does not exist yet.
Path freeFile(const Path& folder, std::string_view text, std::string_view extension);

/// A file's bytes, mapped into memory. Its errors give the cause; the caller adds the name.
class MappedFile {
public:
    explicit MappedFile(const Path& path);
    ~MappedFile();

    std::string_view bytes() const { return m_bytes; }

private:
    std::unique_ptr<QFile> m_file;
    Bytes m_unmapped; // pipes cannot be mapped
    std::string_view m_bytes;
};

/// A user's file, kept whole inside a project.
struct EmbeddedFile {
    std::string name;
    Bytes bytes;
};
using EmbeddedFilePtr = std::shared_ptr<const EmbeddedFile>;

EmbeddedFilePtr embedFile(const Path& path);
/// The same, with the file's name on any error.
EmbeddedFilePtr embedNamedFile(const Path& path);

/// Writes files under temporary names and renames them once all are on disk, so that a failure or a crash
/// leaves the earlier files as they were.
class FileBatch {
public:
    FileBatch();
    ~FileBatch();

    void add(const Path& path, std::string_view bytes);
    void commit();

private:
    std::vector<std::unique_ptr<QSaveFile>> m_files;
    std::vector<Path> m_parked; // the targets of those that had to be closed
};

/// A FileBatch of one.
void writeFile(const Path& path, std::string_view bytes);
/// A FileBatch of `files`, under their names in `folder`.
void writeFiles(const Path& folder, const std::vector<EmbeddedFile>& files);

} // namespace imprint

#include "model/io/files.h"

#include "model/core/error.h"
#include "model/core/text.h"

#include <QDir>
#include <QFile>
#include <QRegularExpression>
#include <QSaveFile>

namespace imprint {
namespace {

/// A process may hold about a thousand files open, and several batches may run at once.
constexpr std::size_t mostOpen = 128;

/// Hidden, so that engines do not import it.
Path parkingFor(const Path& path)
{
    return path.parent_path() / toPath(fmt::format(".{}.part", toText(path.filename())));
}

[[noreturn]] void failToWrite(const QSaveFile& file)
{
    throw Error("{}: cannot be written: {}", file.fileName().toStdString(), file.errorString().toStdString());
}

} // namespace

std::string toText(const Path& path)
{
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

Path toPath(std::string_view text)
{
    return std::u8string(text.begin(), text.end());
}

QString toQString(const Path& path)
{
    return QString::fromStdString(toText(path));
}

Path toPath(const QString& text)
{
    return toPath(text.toStdString());
}

std::string extensionOf(const Path& path)
{
    return lowerCase(toText(path.extension()));
}

bool hasExtension(const Path& path, const std::vector<std::string>& extensions)
{
    return std::ranges::count(extensions, extensionOf(path)) != 0;
}

std::string safeFileName(std::string_view text)
{
    constexpr int longest = 48; // characters; at four bytes each, still under the usual 255
    const QRegularExpression unsafe(R"([^\p{L}\p{M}\p{N}_-])");
    return QString::fromUtf8(text.data(), std::ssize(text)).left(longest).replace(unsafe, "_").toStdString();
}

Path freeFile(const Path& folder, std::string_view text, std::string_view extension)
{
    const auto fileOf = [&](const std::string& stem) {
        return folder / toPath(stem + std::string(extension));
    };
    return fileOf(freeName(safeFileName(text),
                           [&](const std::string& stem) { return std::filesystem::exists(fileOf(stem)); }));
}

MappedFile::MappedFile(const Path& path) : m_file(std::make_unique<QFile>(toQString(path)))
{
    if (!m_file->open(QIODevice::ReadOnly)) {
        throw Error("cannot be read: {}", m_file->errorString().toStdString());
    }
    if (const uchar* mapped = m_file->map(0, m_file->size())) {
        m_bytes = {reinterpret_cast<const char*>(mapped), static_cast<std::size_t>(m_file->size())};
    } else {
        m_unmapped = m_file->readAll().toStdString();
        m_bytes = m_unmapped;
    }
    if (m_bytes.empty()) {
        throw Error("the file is empty");
    }
}

MappedFile::~MappedFile() = default;

EmbeddedFilePtr embedFile(const Path& path)
{
    return std::make_shared<const EmbeddedFile>(
        EmbeddedFile{toText(path.filename()), Bytes(MappedFile(path).bytes())});
}

FileBatch::FileBatch() = default;
FileBatch::~FileBatch()
{
    for (const Path& path : m_parked) {
        QFile::remove(toQString(parkingFor(path)));
    }
}

void FileBatch::add(const Path& path, std::string_view bytes)
{
    std::error_code reportedByOpen;
    std::filesystem::create_directories(path.parent_path(), reportedByOpen);
    if (m_files.size() == mostOpen) {
        writeFile(parkingFor(m_parked.emplace_back(path)), bytes);
        return;
    }
    QSaveFile& file = *m_files.emplace_back(std::make_unique<QSaveFile>(toQString(path)));
    if (!file.open(QIODevice::WriteOnly) ||
        file.write(bytes.data(), std::ssize(bytes)) != std::ssize(bytes) || !file.flush()) {
        failToWrite(file);
    }
}

void FileBatch::commit()
{
    for (const auto& file : m_files) {
        if (!file->commit()) {
            failToWrite(*file);
        }
    }
    m_files.clear();
    for (const Path& path : m_parked) {
        withSubject(toText(path), [&] { std::filesystem::rename(parkingFor(path), path); });
    }
    m_parked.clear();
}

void writeFile(const Path& path, std::string_view bytes)
{
    FileBatch batch;
    batch.add(path, bytes);
    batch.commit();
}

void writeFiles(const Path& folder, const std::vector<EmbeddedFile>& files)
{
    FileBatch batch;
    for (const EmbeddedFile& file : files) {
        batch.add(folder / toPath(file.name), file.bytes);
    }
    batch.commit();
}

EmbeddedFilePtr embedNamedFile(const Path& path)
{
    return withSubject(toText(path), [&] { return embedFile(path); });
}

std::vector<std::string> stemsIn(const Path& folder)
{
    std::vector<std::string> stems;
    for (const QFileInfo& file : QDir(toQString(folder)).entryInfoList(QDir::Files, QDir::Name)) {
        stems.push_back(file.completeBaseName().toStdString());
    }
    return stems;
}

std::string signatureOf(const Path& file)
{
    std::error_code missing;
    return fmt::format("{} {}", std::filesystem::file_size(file, missing),
                       std::filesystem::last_write_time(file, missing).time_since_epoch().count());
}

} // namespace imprint

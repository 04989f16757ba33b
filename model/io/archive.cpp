#include "model/io/archive.h"

#include "model/core/error.h"

#include <zip.h>

#include <ctime>

namespace imprint {
namespace {

/// Our entries are stored, but a project that was unpacked and zipped again by hand has deflated ones.
constexpr std::size_t largestExpansion = 200;

using Source = std::unique_ptr<zip_source_t, decltype(&zip_source_free)>;

Source memorySource(std::string_view bytes)
{
    return {zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr), zip_source_free};
}

/// The archive takes a reference of its own to `source`.
zip_t* openZip(const Source& source, int flags)
{
    zip_t* archive = zip_open_from_source(source.get(), flags, nullptr);
    if (archive) {
        zip_source_keep(source.get());
    }
    return archive;
}

/// Zip dates are local time, so this is the same date in every time zone.
std::time_t fixedDate()
{
    std::tm date{.tm_hour = 12, .tm_mday = 1, .tm_year = 100, .tm_isdst = -1};
    return std::mktime(&date);
}

void check(bool succeeded, zip_t* archive)
{
    if (!succeeded) {
        throw Error("the archive could not be built: {}", archive ? zip_strerror(archive) : "out of memory");
    }
}

} // namespace

void ArchiveWriter::add(std::string name, Bytes bytes)
{
    m_entries.push_back({std::move(name), std::move(bytes)});
}

Bytes ArchiveWriter::finish() const
{
    const Source output = memorySource({});
    std::unique_ptr<zip_t, decltype(&zip_discard)> archive(openZip(output, ZIP_TRUNCATE), zip_discard);
    check(archive != nullptr, nullptr);
    for (const EmbeddedFile& entry : m_entries) {
        const Source source = memorySource(entry.bytes);
        const zip_int64_t index =
            zip_file_add(archive.get(), entry.name.c_str(), source.get(), ZIP_FL_ENC_UTF_8);
        check(index >= 0, archive.get());
        zip_source_keep(source.get());
        zip_set_file_compression(archive.get(), index, ZIP_CM_STORE, 0);
        zip_file_set_mtime(archive.get(), index, fixedDate(), 0);
    }
    check(zip_close(archive.get()) == 0, archive.get());
    std::ignore = archive.release(); // closing freed it

    zip_stat_t written;
    check(zip_source_stat(output.get(), &written) == 0 && zip_source_open(output.get()) == 0, nullptr);
    Bytes bytes(written.size, '\0');
    check(zip_source_read(output.get(), bytes.data(), bytes.size()) == std::ssize(bytes), nullptr);
    return bytes;
}

ArchiveReader::ArchiveReader(std::string_view bytes)
    : m_zip(openZip(memorySource(bytes), ZIP_RDONLY), zip_discard), m_size(bytes.size())
{
    if (!m_zip) {
        throw Error("not an Imprint project, or one that is cut short");
    }
}

Bytes ArchiveReader::read(const std::string& name) const
{
    zip_stat_t entry;
    if (zip_stat(m_zip.get(), name.c_str(), 0, &entry) != 0) {
        throw Error("the project is damaged: '{}' is missing", name);
    }
    if (entry.size > m_size * largestExpansion) {
        throw Error("the project is damaged: '{}' claims {} bytes", name, entry.size);
    }
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
        zip_fopen_index(m_zip.get(), entry.index, 0), zip_fclose);
    Bytes bytes(entry.size, '\0');
    char pastTheEnd = 0; // libzip compares the CRC only when a read finds the end
    if (!file || zip_fread(file.get(), bytes.data(), bytes.size()) != std::ssize(bytes) ||
        zip_fread(file.get(), &pastTheEnd, 1) != 0) {
        throw Error("the project is damaged: '{}' fails its checksum", name);
    }
    return bytes;
}

Json writeEmbedded(ArchiveWriter& archive, const std::string& entry, const EmbeddedFilePtr& file)
{
    if (!file) {
        return {};
    }
    archive.add(entry, file->bytes);
    return {{"name", file->name}, {"entry", entry}};
}

EmbeddedFilePtr readEmbedded(const ArchiveReader& archive, const Json& json)
{
    if (json.is_null()) {
        return nullptr;
    }
    return std::make_shared<const EmbeddedFile>(
        EmbeddedFile{textAt(json, "name"), archive.read(textAt(json, "entry"))});
}

} // namespace imprint

#include "model/project/archive_parts.h"

#include "model/core/limits.h"

namespace imprint {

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

ivec2 gridSizeAt(const Json& object)
{
    const ivec2 size(pointAt(object, "size"));
    if (std::min(size.x, size.y) < 2 || std::max(size.x, size.y) > limits::gridSide) {
        throw Error("the project is damaged: a grid of {} x {}", size.x, size.y);
    }
    return size;
}

} // namespace imprint

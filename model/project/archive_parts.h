#pragma once

#include "model/io/archive.h"
#include "model/io/json_file.h"

namespace imprint {

/// Stores a user's file as `entry`, and returns the JSON that finds it again: null if there is no file.
Json writeEmbedded(ArchiveWriter& archive, const std::string& entry, const EmbeddedFilePtr& file);
EmbeddedFilePtr readEmbedded(const ArchiveReader& archive, const Json& json);

/// The member "size" of a grid, within the limits.
ivec2 gridSizeAt(const Json& object);

} // namespace imprint

#pragma once

#include "model/core/progress.h"
#include "model/io/files.h"

#include <span>

namespace imprint {

/// How to read an array as integers: `wordBytes` is 1, 2 or 4, and each word is predicted from the one
/// `stride` words before it.
struct PackLayout {
    int wordBytes = 4;
    int stride = 1;
};

/// Lossless compression for rasters and vertex arrays, on all cores. docs/files.md gives the format.
Bytes pack(std::span<const std::byte> data, PackLayout layout, const Progress& progress = {});

/// Throws unless `packed` holds exactly `data.size()` bytes.
void unpack(std::string_view packed, PackLayout layout, std::span<std::byte> data);

/// How many bytes `packed` holds.
std::size_t unpackedSize(std::string_view packed);

} // namespace imprint

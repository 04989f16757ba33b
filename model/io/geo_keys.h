#pragma once

#include "model/core/math.h"

#include <optional>
#include <span>
#include <string_view>

namespace imprint {

/// What a GeoTIFF says of its pixels, in metres.
struct GeoScale {
    dvec2 cell{1}; // on the ground, at the middle of the image
    double heightUnit = 1;
    double heightOffset = 0;
    bool southFirst = false;
};

/// The tags of GeoTIFF 1.1; any may be empty.
struct GeoTags {
    std::span<const double> pixelScale;
    std::span<const double> tiePoints;
    std::span<const double> transformation;
    std::span<const std::uint16_t> keys;
    std::string_view gdalMetadata;
};

/// No value for a plain TIFF.
std::optional<GeoScale> geoScaleOf(const GeoTags& tags, ivec2 size);

} // namespace imprint

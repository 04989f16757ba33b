#include "model/io/geo_keys.h"

#include <QXmlStreamReader>

namespace imprint {
namespace {

enum GeoKey { ModelType = 1024, ProjectedSystem = 3072, LinearUnit = 3076, VerticalUnit = 4099 };

constexpr double equatorialRadius = 6378137; // WGS 84

/// 0 if it is absent. After a header, each key has four numbers, the last being its value.
int valueOf(std::span<const std::uint16_t> keys, GeoKey key)
{
    for (std::size_t at = 4; at + 3 < keys.size(); at += 4) {
        if (keys[at] == key && keys[at + 1] == 0) {
            return keys[at + 3];
        }
    }
    return 0;
}

double metresInUnit(int epsgCode)
{
    constexpr int foot = 9002;
    constexpr int surveyFoot = 9003;
    return epsgCode == foot ? 0.3048 : (epsgCode == surveyFoot ? 1200 / 3937.0 : 1);
}

/// Of a degree east and a degree north, from the ellipsoid's two radii of curvature.
dvec2 metresPerDegree(double latitude)
{
    constexpr double squaredEccentricity = 0.00669437999;
    const double squeeze = 1 - squaredEccentricity * std::pow(std::sin(latitude), 2);
    return glm::radians(equatorialRadius) / std::sqrt(squeeze) *
           dvec2(std::cos(latitude), (1 - squaredEccentricity) / squeeze);
}

void applyBandMetadata(GeoScale& scale, std::string_view xml)
{
    for (QXmlStreamReader reader(QByteArray(xml.data(), std::ssize(xml))); !reader.atEnd();) {
        if (reader.readNext() != QXmlStreamReader::StartElement ||
            reader.attributes().value("sample") != u"0") {
            continue;
        }
        const QString role = reader.attributes().value("role").toString();
        const double number = reader.readElementText().toDouble();
        if (role == "scale" && number != 0) {
            scale.heightUnit *= number;
        } else if (role == "offset") {
            scale.heightOffset = number;
        }
    }
}

} // namespace

std::optional<GeoScale> geoScaleOf(const GeoTags& tags, ivec2 size)
{
    GeoScale scale;
    double northing = 0; // of the middle row
    if (tags.pixelScale.size() >= 2 && tags.tiePoints.size() >= 6) {
        scale = {.cell = glm::abs(dvec2(tags.pixelScale[0], tags.pixelScale[1])),
                 .southFirst = tags.pixelScale[1] < 0};
        northing = tags.tiePoints[4] - (size.y / 2.0 - tags.tiePoints[1]) * tags.pixelScale[1];
    } else if (const std::span<const double> matrix = tags.transformation; matrix.size() == 16) {
        scale = {.cell = {std::hypot(matrix[0], matrix[4]), std::hypot(matrix[1], matrix[5])},
                 .southFirst = matrix[5] > 0};
        northing = matrix[7] + (size.x * matrix[4] + size.y * matrix[5]) / 2;
    } else {
        return std::nullopt;
    }

    constexpr int geographic = 2;
    constexpr int webMercator = 3857;
    if (valueOf(tags.keys, ModelType) == geographic) {
        scale.cell *= metresPerDegree(glm::radians(northing));
    } else if (valueOf(tags.keys, ProjectedSystem) == webMercator) {
        scale.cell /= std::cosh(northing / equatorialRadius);
    } else {
        scale.cell *= metresInUnit(valueOf(tags.keys, LinearUnit));
    }
    applyBandMetadata(scale, tags.gdalMetadata);
    scale.heightUnit *= metresInUnit(valueOf(tags.keys, VerticalUnit));
    scale.heightOffset *= metresInUnit(valueOf(tags.keys, VerticalUnit));
    const bool isUsable = scale.cell.x > 0 && scale.cell.y > 0 &&
                          std::isfinite(scale.cell.x + scale.cell.y + scale.heightUnit + scale.heightOffset);
    return isUsable ? std::optional(scale) : std::nullopt;
}

} // namespace imprint

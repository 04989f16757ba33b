#include "model/io/raw.h"

#include "model/core/error.h"

#include <QtEndian>

namespace imprint {
namespace {

float valueAt(std::string_view bytes, std::size_t index, ByteOrder order)
{
    return order == ByteOrder::Big ? qFromBigEndian<quint16>(&bytes[2 * index])
                                   : qFromLittleEndian<quint16>(&bytes[2 * index]);
}

/// The mean step between neighbours, as a share of the values' range. Noise has a third.
double roughness(std::string_view bytes, ByteOrder order)
{
    const std::size_t count = bytes.size() / 2;
    dvec2 range(65535, 0);
    dvec2 steps(0); // their sum, and how many are not flat
    for (std::size_t index = 1; index < count; index += count / 50'000 + 1) {
        const double value = valueAt(bytes, index, order);
        const double step = std::abs(value - valueAt(bytes, index - 1, order));
        range = {std::min(range.x, value), std::max(range.y, value)};
        steps += dvec2(step, step > 0 ? 1 : 0);
    }
    return steps.x / std::max(steps.y * (range.y - range.x), 1.0);
}

} // namespace

ImagePlanes decodeRaw(std::string_view bytes, std::optional<int> width, ByteOrder& order)
{
    const std::int64_t columns =
        width.value_or(std::llround(std::sqrt(static_cast<double>(bytes.size()) / 2)));
    const std::int64_t rows = width ? std::ssize(bytes) / 2 / columns : columns;
    if (2 * columns * rows != std::ssize(bytes)) {
        throw width
            ? Error("{} bytes are not whole rows of {} 16-bit values", bytes.size(), columns)
            : Error(
                  "a RAW heightmap must be square and 16-bit unless its width is given, and {} bytes are not",
                  bytes.size());
    }
    checkImageSize(columns, rows);
    if (order == ByteOrder::Auto) {
        order = roughness(bytes, ByteOrder::Little) > std::max(0.02, 8 * roughness(bytes, ByteOrder::Big))
                    ? ByteOrder::Big
                    : ByteOrder::Little;
    }
    ImagePlanes planes{.fullScale = 65535};
    planes.channels.push_back(Raster<float>::generate(
        ivec2(columns, rows), [&](int x, int y) { return valueAt(bytes, y * columns + x, order); }));
    return planes;
}

std::string encodeRaw(const Raster<std::uint16_t>& values)
{
    std::string bytes(values.values().size_bytes(), '\0');
    qToLittleEndian<quint16>(values.values().data(), std::ssize(values.values()), bytes.data());
    return bytes;
}

} // namespace imprint

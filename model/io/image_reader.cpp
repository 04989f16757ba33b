#include "model/io/image_reader.h"

#include "model/core/error.h"
#include "model/core/limits.h"
#include "model/io/exr.h"

#include <QBuffer>
#include <QImageReader>
#include <QtEndian>

#include <mutex>

namespace imprint {
namespace {

QImage decode(const Bytes& bytes)
{
    static std::once_flag
        liftQtLimit; // its 128 MB would refuse an 8129² heightmap; we check the size instead
    std::call_once(liftQtLimit, QImageReader::setAllocationLimit, 0);

    QByteArray data = QByteArray::fromRawData(bytes.data(), std::ssize(bytes));
    QBuffer buffer(&data);
    QImageReader reader(&buffer);
    if (reader.size().isValid()) {
        checkImageSize(reader.size().width(), reader.size().height());
    }
    QImage image = reader.read();
    if (image.isNull()) {
        throw Error("not a readable PNG or JPEG image ({})", reader.errorString().toStdString());
    }
    return image;
}

/// The first of every `stride` values. Qt's own conversion to grey is colour-managed and would alter them.
template <class Stored>
ChannelImage firstChannel(const QImage& image, std::ptrdiff_t stride)
{
    const uchar* const pixels = image.constBits();
    const qsizetype rowBytes = image.bytesPerLine();
    const auto value = [=](int x, int y) {
        return reinterpret_cast<const Stored*>(pixels + y * rowBytes)[x * stride];
    };
    return {Raster<float>::generate({image.width(), image.height()}, value),
            std::numeric_limits<Stored>::max()};
}

ChannelImage readRaw(const Bytes& bytes)
{
    const auto side = std::llround(std::sqrt(static_cast<double>(bytes.size()) / 2));
    if (side * side * 2 != std::ssize(bytes)) {
        throw Error(
            "a RAW heightmap must be square and 16-bit, and {} bytes are not; save it as a 16-bit PNG",
            bytes.size());
    }
    checkImageSize(side, side);
    const auto value = [&](int x, int y) {
        return qFromLittleEndian<quint16>(bytes.data() + 2 * (y * side + x));
    };
    return {Raster<float>::generate(ivec2(static_cast<int>(side)), value), 65535};
}

} // namespace

const std::vector<std::string>& channelImageExtensions()
{
    static const std::vector<std::string> extensions{".png", ".exr", ".raw", ".r16", ".jpg", ".jpeg"};
    return extensions;
}

ChannelImage readChannel(const EmbeddedFile& file)
{
    const std::string extension = extensionOf(toPath(file.name));
    if (extension == ".raw" || extension == ".r16") {
        return readRaw(file.bytes);
    }
    if (extension == ".exr") {
        return {decodeExr(file.bytes), 1};
    }
    const QImage image = decode(file.bytes);
    switch (image.format()) {
    case QImage::Format_Grayscale8:
        return firstChannel<std::uint8_t>(image, 1);
    case QImage::Format_Grayscale16:
        return firstChannel<std::uint16_t>(image, 1);
    case QImage::Format_RGBA64:
    case QImage::Format_RGBX64:
        return firstChannel<std::uint16_t>(image, 4);
    default:
        return firstChannel<std::uint8_t>(image.convertToFormat(QImage::Format_RGBA8888), 4);
    }
}

Raster<Rgba8> readColors(const EmbeddedFile& file)
{
    const QImage image = decode(file.bytes).convertToFormat(QImage::Format_RGBA8888);
    Raster<Rgba8> colors({image.width(), image.height()});
    std::copy_n(reinterpret_cast<const Rgba8*>(image.constBits()), colors.values().size(),
                colors.values().data());
    return colors;
}

void checkImageSize(std::int64_t width, std::int64_t height)
{
    if (std::min(width, height) < 1 || std::max(width, height) > limits::gridSide) {
        throw Error("the image is {} x {}; a side may be 1 to {} pixels", width, height, limits::gridSide);
    }
}

} // namespace imprint

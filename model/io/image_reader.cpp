#include "model/io/image_reader.h"

#include "model/core/error.h"
#include "model/io/exr.h"
#include "model/io/psd.h"
#include "model/io/raw.h"
#include "model/io/tga.h"
#include "model/io/tiff.h"

#include <QBuffer>
#include <QImageReader>

#include <mutex>

namespace imprint {
namespace {

QImage decode(const Bytes& bytes)
{
    // Qt's limit of 128 MB would refuse an 8129² heightmap; we check the size instead.
    static std::once_flag liftQtLimit;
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

/// Qt's own conversion to grey is colour-managed, and would alter the values.
template <class Stored>
ImagePlanes planesOf(const QImage& image, int stride, int count, Channels kept)
{
    return splitPixels(reinterpret_cast<const Stored*>(image.constBits()), {image.width(), image.height()},
                       image.bytesPerLine() / qsizetype{sizeof(Stored)}, stride, count, kept);
}

ImagePlanes decodeWithQt(const Bytes& bytes, Channels kept)
{
    const QImage image = decode(bytes);
    const int colorChannels = image.hasAlphaChannel() ? 4 : 3;
    switch (image.format()) {
    case QImage::Format_Grayscale8:
        return planesOf<std::uint8_t>(image, 1, 1, kept);
    case QImage::Format_Grayscale16:
        return planesOf<std::uint16_t>(image, 1, 1, kept);
    case QImage::Format_RGBA64:
    case QImage::Format_RGBX64:
        return planesOf<std::uint16_t>(image, 4, colorChannels, kept);
    default:
        return planesOf<std::uint8_t>(image.convertToFormat(QImage::Format_RGBA8888), 4, colorChannels, kept);
    }
}

} // namespace

const std::vector<std::string>& imageExtensions()
{
    static const std::vector<std::string> extensions{".png", ".exr", ".tif", ".tiff", ".dem", ".tga",
                                                     ".psd", ".raw", ".r16", ".jpg",  ".jpeg"};
    return extensions;
}

bool isRawFile(const Path& path)
{
    return extensionOf(path) == ".raw" || extensionOf(path) == ".r16";
}

ImagePlanes readImage(const EmbeddedFile& file, Channels kept)
{
    const std::string extension = extensionOf(toPath(file.name));
    if (file.bytes.empty()) {
        throw Error("the file is empty");
    }
    if (isRawFile(toPath(file.name))) {
        ByteOrder order = ByteOrder::Auto;
        return decodeRaw(file.bytes, {}, order);
    }
    if (extension == ".exr") {
        return decodeExr(file.bytes, kept);
    }
    if (extension == ".tif" || extension == ".tiff" || extension == ".dem") {
        return decodeTiff(file.bytes, kept);
    }
    if (extension == ".tga") {
        return decodeTga(file.bytes, kept);
    }
    return extension == ".psd" ? decodePsd(file.bytes, kept) : decodeWithQt(file.bytes, kept);
}

Raster<Rgba8> readColors(const EmbeddedFile& file)
{
    const QImage image = decode(file.bytes).convertToFormat(QImage::Format_RGBA8888);
    Raster<Rgba8> colors({image.width(), image.height()});
    std::copy_n(reinterpret_cast<const Rgba8*>(image.constBits()), colors.values().size(),
                colors.values().data());
    return colors;
}

} // namespace imprint

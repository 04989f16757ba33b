#include "model/io/tiff.h"

#include "model/core/error.h"

#include <QByteArray>
#include <glm/gtc/packing.hpp>
#include <tiffio.h>

#include <array>
#include <cstring>
#include <map>
#include <memory>
#include <utility>

namespace imprint {
namespace {

class TiffFile {
public:
    explicit TiffFile(std::string_view bytes) : m_bytes(bytes)
    {
        const std::unique_ptr<TIFFOpenOptions, void (*)(TIFFOpenOptions*)> options(TIFFOpenOptionsAlloc(),
                                                                                   TIFFOpenOptionsFree);
        TIFFOpenOptionsSetErrorHandlerExtR(options.get(), keepMessage, &m_error);
        TIFFOpenOptionsSetWarningHandlerExtR(
            options.get(), [](TIFF*, void*, const char*, const char*, va_list) { return 1; }, nullptr);
        m_tiff.reset(TIFFClientOpenExt(
            "TIFF", "r", this, read, [](thandle_t, void*, tmsize_t) { return tmsize_t{0}; }, seek,
            [](thandle_t) { return 0; },
            [](thandle_t self) -> toff_t { return static_cast<TiffFile*>(self)->m_bytes.size(); }, nullptr,
            nullptr, options.get()));
        check(m_tiff != nullptr);
    }

    TIFF* handle() const { return m_tiff.get(); }

    void check(bool succeeded) const
    {
        if (!succeeded) {
            throw Error("not a readable TIFF image ({})", m_error);
        }
    }

    template <class T>
    T field(std::uint32_t tag) const
    {
        T value{};
        TIFFGetFieldDefaulted(handle(), tag, &value);
        return value;
    }

    /// Of a tag that libtiff does not know, and so keeps as it was stored.
    template <class T>
    std::span<const T> values(std::uint32_t tag, TIFFDataType type) const
    {
        const TIFFField* known = TIFFFindField(handle(), tag, type);
        const T* first = nullptr;
        if (known && TIFFFieldPassCount(known) != 0 && TIFFFieldReadCount(known) == TIFF_VARIABLE2) {
            std::uint32_t count = 0;
            return TIFFGetField(handle(), tag, &count, &first) != 0 ? std::span(first, count)
                                                                    : std::span<const T>();
        }
        if (known && TIFFFieldPassCount(known) != 0) {
            std::uint16_t count = 0;
            return TIFFGetField(handle(), tag, &count, &first) != 0 ? std::span(first, count)
                                                                    : std::span<const T>();
        }
        return {};
    }

    std::string text(std::uint32_t tag) const
    {
        const TIFFField* known = TIFFFindField(handle(), tag, TIFF_ASCII);
        if (known && TIFFFieldPassCount(known) == 0) {
            const char* const own = field<const char*>(tag);
            return own ? own : "";
        }
        const std::span<const char> letters = values<char>(tag, TIFF_ASCII);
        return {letters.begin(), std::ranges::find(letters, '\0')};
    }

private:
    static int keepMessage(TIFF* /*tiff*/, void* message, const char* /*module*/, const char* format,
                           va_list arguments)
    {
        std::array<char, 256> text{};
        std::vsnprintf(text.data(), text.size(), format, arguments);
        *static_cast<std::string*>(message) = text.data();
        return 1;
    }

    static tmsize_t read(thandle_t self, void* out, tmsize_t wanted)
    {
        TiffFile& file = *static_cast<TiffFile*>(self);
        const std::size_t count = file.m_bytes.copy(static_cast<char*>(out), wanted,
                                                    std::min<toff_t>(file.m_position, file.m_bytes.size()));
        file.m_position += count;
        return static_cast<tmsize_t>(count);
    }

    static toff_t seek(thandle_t self, toff_t offset, int from)
    {
        TiffFile& file = *static_cast<TiffFile*>(self);
        return file.m_position =
                   offset +
                   (from == SEEK_SET ? 0 : (from == SEEK_CUR ? file.m_position : file.m_bytes.size()));
    }

    std::string_view m_bytes;
    toff_t m_position = 0;
    std::string m_error;
    std::unique_ptr<TIFF, void (*)(TIFF*)> m_tiff{nullptr, TIFFClose};
};

struct Half {
    std::uint16_t bits;
    explicit operator float() const { return glm::unpackHalf1x16(bits); }
};

/// Fills `planes` from the strips or tiles, which hold all channels together or one each.
template <class Stored>
void readBlocks(const TiffFile& file, std::vector<Raster<float>>& planes)
{
    TIFF* const tiff = file.handle();
    const ivec2 size = planes.front().size();
    const bool isTiled = TIFFIsTiled(tiff) != 0;
    const glm::i64vec2 block =
        isTiled
            ? glm::i64vec2(file.field<std::uint32_t>(TIFFTAG_TILEWIDTH),
                           file.field<std::uint32_t>(TIFFTAG_TILELENGTH))
            : glm::i64vec2(size.x,
                           std::min<std::uint32_t>(file.field<std::uint32_t>(TIFFTAG_ROWSPERSTRIP), size.y));
    checkImageSize(block.x, block.y);
    const bool isApart = file.field<std::uint16_t>(TIFFTAG_PLANARCONFIG) == PLANARCONFIG_SEPARATE;
    const int stride = isApart ? 1 : file.field<std::uint16_t>(TIFFTAG_SAMPLESPERPIXEL);
    std::vector<Stored> values(area(block) * stride);
    const ivec2 blocks = (size + ivec2(block) - 1) / ivec2(block);
    for (int index = 0; index < blocks.x * blocks.y; ++index) {
        const ivec2 corner = ivec2(index % blocks.x, index / blocks.x) * ivec2(block);
        const ivec2 filled = glm::min(size - corner, ivec2(block));
        for (int channel = 0; channel < std::ssize(planes); ++channel) {
            if (isApart || channel == 0) {
                const auto decode = isTiled ? TIFFReadEncodedTile : TIFFReadEncodedStrip;
                file.check(decode(tiff, channel * blocks.x * blocks.y + index, values.data(),
                                  std::ssize(values) * tmsize_t{sizeof(Stored)}) >= 0);
            }
            for (int y = 0; y < filled.y; ++y) {
                const Stored* from = &values[y * block.x * stride + channel % stride];
                std::generate_n(&planes[channel](corner.x, corner.y + y), filled.x,
                                [&] { return static_cast<float>(*std::exchange(from, from + stride)); });
            }
        }
    }
}

/// For what is a picture rather than numbers: a palette, one bit a pixel, white as zero, JPEG's colours.
ImagePlanes readAsColors(const TiffFile& file, ivec2 size, Channels kept)
{
    std::vector<std::uint32_t> pixels(area(size));
    file.check(
        TIFFReadRGBAImageOriented(file.handle(), size.x, size.y, pixels.data(), ORIENTATION_TOPLEFT, 1) != 0);
    return splitPixels(reinterpret_cast<const std::uint8_t*>(pixels.data()), size, std::ptrdiff_t{4} * size.x,
                       4, 4, kept);
}

void readGeoTags(const TiffFile& file, ImagePlanes& planes)
{
    enum Tag {
        PixelScale = 33550,
        TiePoints = 33922,
        Transformation = 34264,
        Keys = 34735,
        Metadata = 42112,
        NoData = 42113
    };
    planes.geo =
        geoScaleOf({file.values<double>(PixelScale, TIFF_DOUBLE), file.values<double>(TiePoints, TIFF_DOUBLE),
                    file.values<double>(Transformation, TIFF_DOUBLE),
                    file.values<std::uint16_t>(Keys, TIFF_SHORT), file.text(Metadata)},
                   planes.size());
    bool isNumber = false;
    if (const double value = QByteArray::fromStdString(file.text(NoData)).toDouble(&isNumber); isNumber) {
        planes.noData = static_cast<float>(value);
    }
}

} // namespace

ImagePlanes decodeTiff(std::string_view bytes, Channels kept)
{
    constexpr int mostSamples = 16;
    const TiffFile file(bytes);
    const auto width = file.field<std::uint32_t>(TIFFTAG_IMAGEWIDTH);
    const auto height = file.field<std::uint32_t>(TIFFTAG_IMAGELENGTH);
    checkImageSize(width, height);
    const int samples = file.field<std::uint16_t>(TIFFTAG_SAMPLESPERPIXEL);
    if (samples > mostSamples) {
        throw Error("the TIFF has {} channels; it may have {}", samples, mostSamples);
    }

    static const std::map<std::pair<int, int>, void (*)(const TiffFile&, std::vector<Raster<float>>&)>
        readers{{{SAMPLEFORMAT_UINT, 8}, readBlocks<std::uint8_t>},
                {{SAMPLEFORMAT_UINT, 16}, readBlocks<std::uint16_t>},
                {{SAMPLEFORMAT_UINT, 32}, readBlocks<std::uint32_t>},
                {{SAMPLEFORMAT_INT, 8}, readBlocks<std::int8_t>},
                {{SAMPLEFORMAT_INT, 16}, readBlocks<std::int16_t>},
                {{SAMPLEFORMAT_INT, 32}, readBlocks<std::int32_t>},
                {{SAMPLEFORMAT_IEEEFP, 16}, readBlocks<Half>},
                {{SAMPLEFORMAT_IEEEFP, 32}, readBlocks<float>},
                {{SAMPLEFORMAT_IEEEFP, 64}, readBlocks<double>}};
    const int format = file.field<std::uint16_t>(TIFFTAG_SAMPLEFORMAT);
    const int bits = file.field<std::uint16_t>(TIFFTAG_BITSPERSAMPLE);
    const int meaning = file.field<std::uint16_t>(TIFFTAG_PHOTOMETRIC);
    if (!readers.contains({format, bits}) ||
        (meaning != PHOTOMETRIC_MINISBLACK && meaning != PHOTOMETRIC_RGB)) {
        return readAsColors(file, ivec2(width, height), kept);
    }
    // Signed numbers are measurements, as floats are, rather than shares of a range.
    ImagePlanes planes{.fullScale = format == SAMPLEFORMAT_UINT ? std::exp2(bits) - 1 : 1};
    while (std::ssize(planes.channels) < std::min(samples, static_cast<int>(kept))) {
        planes.channels.emplace_back(ivec2(width, height));
    }
    readers.at({format, bits})(file, planes.channels);
    readGeoTags(file, planes);
    return planes;
}

} // namespace imprint

#include "model/io/psd.h"

#include "model/core/error.h"

#include <QtEndian>

#include <utility>

namespace imprint {
namespace {

class PsdInput {
public:
    explicit PsdInput(std::string_view bytes) : m_left(bytes) {}

    std::string_view take(std::size_t count)
    {
        if (count > m_left.size()) {
            throw Error("the PSD file is cut short");
        }
        return std::exchange(m_left, m_left.substr(count)).substr(0, count);
    }

    template <class T>
    T next()
    {
        return qFromBigEndian<T>(take(sizeof(T)).data());
    }

    /// `count` bytes, coded as PackBits runs.
    std::string unpack(std::size_t count)
    {
        std::string bytes;
        while (bytes.size() < count) {
            if (const int run = next<qint8>(); run >= 0) {
                bytes += take(run + 1);
            } else if (run != -128) {
                bytes.append(1 - run, next<char>());
            }
        }
        return bytes;
    }

private:
    std::string_view m_left;
};

template <class Stored>
Raster<float> readPlane(PsdInput& input, ivec2 size, bool isPacked)
{
    const std::size_t count = area(size) * sizeof(Stored);
    const std::string bytes = isPacked ? input.unpack(count) : std::string(input.take(count));
    return Raster<float>::generate(size, [&](int x, int y) {
        return qFromBigEndian<Stored>(&bytes[(area({size.x, y}) + x) * sizeof(Stored)]);
    });
}

} // namespace

ImagePlanes decodePsd(std::string_view bytes, Channels kept)
{
    constexpr int greyMode = 1;
    constexpr int rgbMode = 3;
    PsdInput input(bytes);
    if (input.take(4) != "8BPS" || input.next<quint16>() != 1) {
        throw Error("not a PSD image");
    }
    input.take(6);
    const int stored = input.next<quint16>();
    const auto height = input.next<quint32>();
    const auto width = input.next<quint32>();
    const int bits = input.next<quint16>();
    const int mode = input.next<quint16>();
    checkImageSize(width, height);
    for (int section = 0; section < 3; ++section) { // palette, resources, layers
        input.take(input.next<quint32>());
    }
    const int compression = input.next<quint16>();
    if ((mode != greyMode && mode != rgbMode) || stored < mode || (bits != 8 && bits != 16 && bits != 32) ||
        compression > 1) {
        throw Error("a PSD must be grey or RGB, of 8, 16 or 32 bits; change its mode, or save it as a PNG");
    }
    if (compression == 1) {
        input.take(std::size_t{2} * height * stored); // the rows' lengths
    }
    const auto read = bits == 8 ? readPlane<quint8> : (bits == 16 ? readPlane<quint16> : readPlane<float>);
    ImagePlanes planes{.fullScale = bits == 32 ? 1 : std::exp2(bits) - 1};
    while (std::ssize(planes.channels) < std::min({stored, mode + 1, static_cast<int>(kept)})) {
        planes.channels.push_back(read(input, ivec2(width, height), compression == 1));
    }
    return planes;
}

} // namespace imprint

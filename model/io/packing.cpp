#include "model/io/packing.h"

#include "model/core/error.h"
#include "model/core/parallel.h"

#include <zstd.h>

#include <bit>
#include <cstring>

namespace imprint {
namespace {

static_assert(std::endian::native == std::endian::little, "packed words are little-endian");

constexpr std::size_t blockBytes = 3 << 17; // a multiple of every element size, and within the L2 cache
constexpr int zstdLevel = 1;

template <class Word>
Word zigzag(Word difference)
{
    return static_cast<Word>(difference << 1) ^
           static_cast<Word>(0U - (difference >> (8 * sizeof(Word) - 1)));
}

template <class Word>
Word unzigzag(Word code)
{
    return static_cast<Word>(code >> 1) ^ static_cast<Word>(0U - (code & 1U));
}

/// Neighbours differ little, so their differences have high bytes near zero; those are gathered in planes.
template <class Word>
void toPlanes(std::span<const std::byte> block, std::size_t stride, std::uint8_t* __restrict planes)
{
    const std::size_t count = block.size() / sizeof(Word);
    std::vector<Word> words(stride + count);
    std::memcpy(words.data() + stride, block.data(), block.size());
    for (std::size_t i = 0; i < count; ++i) {
        const Word code = zigzag(static_cast<Word>(words[i + stride] - words[i]));
        for (std::size_t plane = 0; plane < sizeof(Word); ++plane) {
            planes[plane * count + i] = static_cast<std::uint8_t>(code >> (8 * plane));
        }
    }
}

template <class Word>
void fromPlanes(const std::uint8_t* planes, std::size_t stride, std::span<std::byte> block)
{
    const std::size_t count = block.size() / sizeof(Word);
    std::vector<Word> words(count);
    for (std::size_t i = 0; i < count; ++i) {
        Word code = 0;
        for (std::size_t plane = 0; plane < sizeof(Word); ++plane) {
            code |= static_cast<Word>(Word{planes[plane * count + i]} << (8 * plane));
        }
        words[i] = unzigzag(code);
    }
    for (std::size_t i = stride; i < count; ++i) {
        words[i] += words[i - stride];
    }
    std::memcpy(block.data(), words.data(), block.size());
}

template <class Use>
void withWordType(PackLayout layout, const Use& use)
{
    if (layout.wordBytes == 1) {
        use(std::uint8_t{});
    } else if (layout.wordBytes == 2) {
        use(std::uint16_t{});
    } else {
        use(std::uint32_t{});
    }
}

[[noreturn]] void failAsDamaged()
{
    throw Error("the project is damaged: compressed data does not match its size");
}

std::vector<std::string_view> splitFrames(std::string_view packed)
{
    std::vector<std::string_view> frames;
    while (!packed.empty()) {
        const std::size_t size = ZSTD_findFrameCompressedSize(packed.data(), packed.size());
        if (ZSTD_isError(size) || ZSTD_getFrameContentSize(packed.data(), size) > blockBytes) {
            failAsDamaged();
        }
        frames.push_back(packed.substr(0, size));
        packed.remove_prefix(size);
    }
    return frames;
}

} // namespace

Bytes pack(std::span<const std::byte> data, PackLayout layout, const Progress& progress)
{
    std::vector<Bytes> frames(runCount(data.size(), blockBytes));
    const auto packBlock = [&](std::size_t begin, std::size_t end) {
        thread_local const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(),
                                                                                        ZSTD_freeCCtx);
        thread_local std::vector<std::uint8_t> planes(blockBytes);
        thread_local Bytes frame(ZSTD_compressBound(blockBytes), '\0');
        withWordType(layout, [&]<class Word>(Word) {
            toPlanes<Word>(data.subspan(begin, end - begin), layout.stride, planes.data());
        });
        const std::size_t size = ZSTD_compressCCtx(context.get(), frame.data(), frame.size(), planes.data(),
                                                   end - begin, zstdLevel);
        if (ZSTD_isError(size)) {
            throw Error("compression failed: {}", ZSTD_getErrorName(size));
        }
        frames[begin / blockBytes] = frame.substr(0, size);
    };
    parallelRuns(data.size(), blockBytes, packBlock, progress);

    Bytes packed;
    packed.reserve(data.size()); // untouched pages cost nothing, and growing would copy
    for (const Bytes& frame : frames) {
        packed += frame;
    }
    return packed;
}

void unpack(std::string_view packed, PackLayout layout, std::span<std::byte> data)
{
    const std::vector<std::string_view> frames = splitFrames(packed);
    if (frames.size() != runCount(data.size(), blockBytes)) {
        failAsDamaged();
    }
    parallelRuns(data.size(), blockBytes, [&](std::size_t begin, std::size_t end) {
        const std::string_view frame = frames[begin / blockBytes];
        std::vector<std::uint8_t> planes(end - begin);
        if (ZSTD_decompress(planes.data(), planes.size(), frame.data(), frame.size()) != planes.size()) {
            failAsDamaged();
        }
        withWordType(layout, [&]<class Word>(Word) {
            fromPlanes<Word>(planes.data(), layout.stride, data.subspan(begin, end - begin));
        });
    });
}

std::size_t unpackedSize(std::string_view packed)
{
    std::size_t size = 0;
    for (const std::string_view frame : splitFrames(packed)) {
        size += ZSTD_getFrameContentSize(frame.data(), frame.size());
    }
    return size;
}

} // namespace imprint

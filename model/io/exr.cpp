#include "model/io/exr.h"

#include "model/core/error.h"

#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfIO.h>
#include <ImfInputFile.h>
#include <ImfOutputFile.h>

namespace imprint {
namespace {

class MemoryInput : public Imf::IStream {
public:
    explicit MemoryInput(std::string_view bytes) : IStream("EXR"), m_bytes(bytes) {}

    bool read(char* out, int count) override
    {
        if (m_position > m_bytes.size() || static_cast<std::size_t>(count) > m_bytes.size() - m_position) {
            throw Error("the EXR file is cut short");
        }
        m_position += m_bytes.copy(out, count, m_position);
        return m_position < m_bytes.size();
    }
    std::uint64_t tellg() override { return m_position; }
    void seekg(std::uint64_t position) override { m_position = position; }

private:
    std::string_view m_bytes;
    std::size_t m_position = 0;
};

class MemoryOutput : public Imf::OStream {
public:
    explicit MemoryOutput(Bytes& bytes) : OStream("EXR"), m_bytes(bytes) {}

    void write(const char* data, int count) override
    {
        m_bytes.replace(m_position, count, data, count);
        m_position += count;
    }
    std::uint64_t tellp() override { return m_position; }
    void seekp(std::uint64_t position) override { m_position = position; }

private:
    Bytes& m_bytes;
    std::size_t m_position = 0;
};

/// Grey or colour, then alpha. Layered files have names such as "Layer.Pass.R"; the first such layer counts.
std::vector<std::string> pictureChannels(const Imf::ChannelList& channels)
{
    std::string layer;
    std::string first;
    for (auto channel = channels.begin();
         channel != channels.end() && first != layer + "Y" && first != layer + "R"; ++channel) {
        const std::string name = channel.name();
        const std::string role = name.substr(name.rfind('.') + 1);
        if (role == "Y" || role == "R" || first.empty() || first == layer + "A") {
            first = name;
            layer = name.substr(0, name.size() - role.size());
        }
    }
    if (first.empty()) {
        throw Error("the EXR file has no channel");
    }
    std::vector<std::string> names{first};
    if (first == layer + "R" && channels.findChannel(layer + "G")) {
        names.insert(names.end(), {layer + "G", layer + "B"}); // one that is missing reads as zero
    }
    if (first != layer + "A" && channels.findChannel(layer + "A")) {
        names.push_back(layer + "A");
    }
    return names;
}

} // namespace

ImagePlanes decodeExr(std::string_view bytes, Channels kept)
{
    MemoryInput input(bytes);
    Imf::InputFile file(input);
    const Imath::Box2i window = file.header().dataWindow();
    checkImageSize(std::int64_t{window.max.x} - window.min.x + 1,
                   std::int64_t{window.max.y} - window.min.y + 1);
    std::vector<std::string> names = pictureChannels(file.header().channels());
    names.resize(std::min(names.size(), static_cast<std::size_t>(kept)));

    ImagePlanes planes;
    Imf::FrameBuffer target;
    for (const std::string& name : names) {
        Raster<float>& plane = planes.channels.emplace_back(ivec2(window.size().x + 1, window.size().y + 1));
        target.insert(name, Imf::Slice::Make(Imf::FLOAT, plane.values().data(), window));
    }
    file.setFrameBuffer(target);
    file.readPixels(window.min.y, window.max.y);
    return planes;
}

Bytes encodeExr(const Raster<float>& values, const char* channel)
{
    Imf::Header header(values.width(), values.height());
    header.compression() = Imf::NO_COMPRESSION;
    header.channels().insert(channel, Imf::Channel(Imf::FLOAT));
    Imf::FrameBuffer source;
    source.insert(channel, Imf::Slice::Make(Imf::FLOAT, values.values().data(), header.dataWindow()));

    Bytes bytes;
    bytes.reserve(values.values().size_bytes() + std::size_t{16} * values.height() +
                  1024); // row table, header
    MemoryOutput output(bytes);
    {
        Imf::OutputFile file(output, header); // completes the row table as it closes
        file.setFrameBuffer(source);
        file.writePixels(values.height());
    }
    return bytes;
}

} // namespace imprint

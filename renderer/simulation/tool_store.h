#pragma once

#include "model/scenario/contact.h"
#include "renderer/gpu/gpu.h"

#include <map>

namespace imprint {

/// The profiles of the tools in use, one after another in a buffer.
class ToolStore {
public:
    explicit ToolStore(Gpu& gpu);

    /// Uploads the tools that are not there yet. If they do not fit, the earlier ones make room.
    void require(std::span<const Contact> contacts);

    /// Where a required tool's profile starts, in texels.
    int offsetOf(const ToolShapePtr& tool) const { return m_offsets.at(tool); }

    const Buffer& buffer() const { return m_buffer; }

private:
    bool tryToAdd(std::span<const Contact> contacts);

    Gpu& m_gpu;
    Buffer m_buffer;
    std::map<ToolShapePtr, int> m_offsets;
    std::size_t m_used = 0;
};

} // namespace imprint

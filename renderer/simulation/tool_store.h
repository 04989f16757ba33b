#pragma once

#include "model/physics/tool_shape.h"
#include "renderer/gpu/gpu.h"

#include <map>

namespace imprint {

/// The tools in use: their profiles one after another in a buffer, and their treads' slopes in an image
/// array.
class ToolStore {
public:
    explicit ToolStore(Gpu& gpu);

    /// Uploads the profiles that are not there yet. If they do not fit, the earlier ones make room.
    void require(std::span<const ToolShapePtr> tools);

    /// Where a required tool's profile starts, in texels.
    int offsetOf(const ToolShapePtr& tool) const { return m_offsets.at(tool); }

    /// The tool's layer in treads(), from 1. Cells refer to it, so it lasts until forgetTreads(); once all
    /// layers are taken, further tools get 0 and their prints show no finer than the cells.
    int treadOf(const ToolShapePtr& tool);
    void forgetTreads() { m_treadTools.resize(1); }

    const Buffer& profiles() const { return m_profiles; }
    const Image& treads() const { return m_treads; }

    /// By layer; the first is null.
    const std::vector<ToolShapePtr>& treadTools() const { return m_treadTools; }

private:
    bool tryToAdd(std::span<const ToolShapePtr> tools);

    Gpu& m_gpu;
    Buffer m_profiles;
    Image m_treads;
    std::map<ToolShapePtr, int> m_offsets;
    std::size_t m_used = 0;
    std::vector<ToolShapePtr> m_treadTools{nullptr};
};

} // namespace imprint

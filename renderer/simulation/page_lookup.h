#pragma once

#include "renderer/gpu/bindings.h"
#include "renderer/gpu/gpu.h"
#include "renderer/simulation/page_table.h"

namespace imprint {

/// A PageTable as the hash table that findPage() in the shaders searches.
class PageLookup {
public:
    explicit PageLookup(Gpu& gpu);

    /// `stampOf(slot)` gives each page's stamp.
    void upload(const PageTable& table, const std::function<std::int64_t(int)>& stampOf);

    void bindTo(Bindings& bindings, std::uint32_t binding) const
    {
        bindings.set(binding, m_image, *m_sampler);
    }

private:
    Gpu& m_gpu;
    Image m_image;
    vk::UniqueSampler m_sampler;
};

} // namespace imprint

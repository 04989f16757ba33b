#include "renderer/scene/mip_chain.h"

namespace imprint {

MipChain mipChain(Raster<Rgba8> image)
{
    MipChain chain;
    chain.push_back(std::move(image));
    while (area(chain.back().size()) > 1) {
        const Raster<Rgba8>& finer = chain.back();
        chain.push_back(Raster<Rgba8>::generate(glm::max(finer.size() / 2, 1), [&](int x, int y) {
            const auto at = [&](int u, int v) { return glm::ivec4(finer.clamped(2 * x + u, 2 * y + v)); };
            return Rgba8((at(0, 0) + at(1, 0) + at(0, 1) + at(1, 1) + 2) >> 2);
        }));
    }
    return chain;
}

} // namespace imprint

#include "renderer/scene/mip_chain.h"

#include <QImage>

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

Raster<Rgba8> resizedColors(Raster<Rgba8> image, ivec2 size)
{
    if (image.size() == size) {
        return image;
    }
    for (Rgba8& pixel : image.values()) {
        pixel.a = 255; // or scaling would darken the colours under it
    }
    const QImage scaled = QImage(&image(0, 0).r, image.width(), image.height(), QImage::Format_RGBX8888)
                              .scaled(size.x, size.y, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                              .convertToFormat(QImage::Format_RGBX8888);
    Raster<Rgba8> resized(size);
    std::copy_n(reinterpret_cast<const Rgba8*>(scaled.constBits()), area(size), resized.values().data());
    return resized;
}

} // namespace imprint

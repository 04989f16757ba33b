#include "model/brush/shapes/generators.h"
#include "model/brush/shapes/image_levels.h"
#include "model/core/filters.h"
#include "model/core/translation.h"

namespace imprint {
namespace {

/// Fades each end toward the mirror image of the other, so that the two meet in their mean.
void blendEnds(Raster<float>& reach, double share)
{
    const double rows = share * reach.height();
    for (int y = 0; y < rows && 2 * y + 1 < reach.height(); ++y) {
        const auto weight = static_cast<float>(0.5 * smoothstep(rows, 0.0, 1.0 * y));
        for (int x = 0; x < reach.width(); ++x) {
            const float gap = reach(x, reach.height() - 1 - y) - reach(x, y);
            reach(x, y) += weight * gap;
            reach(x, reach.height() - 1 - y) -= weight * gap;
        }
    }
}

/// Whether the step from the last row to the first is no sharper than those between rows generally are.
bool isSeamless(const Raster<float>& levels, ivec2 from, ivec2 to)
{
    const auto step = [&](int a, int b) {
        double sum = 0;
        for (int x = from.x; x < to.x; ++x) {
            sum += std::abs(levels(x, a) - levels(x, b));
        }
        return sum;
    };
    double within = 0;
    for (int y = from.y + 1; y < to.y; ++y) {
        within += step(y - 1, y);
    }
    return step(from.y, to.y - 1) * (to.y - from.y - 1) <= 1.5 * within;
}

} // namespace

Shape imageShape(const ImageBake& bake)
{
    constexpr double usualSide = 0.3; // m
    Shape shape{.deepest = bake.depth};
    const auto levels = std::make_shared<const Raster<float>>(levelledImage(bake, shape.notes));
    const dvec2 whole(levels->size());
    const ivec2 from(glm::round(dvec2(bake.cropLeft, bake.cropTop) * whole));
    const ivec2 to(glm::round((1.0 - dvec2(bake.cropRight, bake.cropBottom)) * whole));
    const dvec2 pixels(to - from);
    if (std::min(pixels.x, pixels.y) <= 0) {
        throw Error("the crop leaves nothing of the image");
    }
    const double pixel =
        bake.width ? *bake.width / pixels.x
                   : (bake.length ? *bake.length / pixels.y : usualSide / std::max(pixels.x, pixels.y));
    shape.size = {bake.width.value_or(pixel * pixels.x), bake.length.value_or(pixel * pixels.y)};
    if (!bake.width && !bake.length) {
        shape.notes.push_back(
            translated("Size: {:.3g} x {:.3g} m, since none was given.", shape.size.x, shape.size.y));
    }
    const double radiusPerRepeat = shape.size.y / (2 * std::numbers::pi);
    shape.wheelRadius =
        bake.roll ? std::max(std::round(bake.wheelRadius / radiusPerRepeat), 1.0) * radiusPerRepeat : 0;

    const bool needsBlend = bake.roll && bake.seam > 0 && !isSeamless(*levels, from, to);
    shape.field = [=, size = shape.size](dvec2 texel) {
        const Rows rows = bake.roll && !needsBlend && pixels.y == whole.y ? Rows::Wrap : Rows::Clamp;
        Raster<float> reach = resampled(*levels, from, to, texelsOver(size, texel), rows);
        blendEnds(reach, needsBlend ? bake.seam : 0);
        reach = blurred(std::move(reach), bake.blur / texel, bake.roll ? Rows::Wrap : Rows::Clamp);
        for (const auto power = static_cast<float>(1 / bake.gamma); float& value : reach.values()) {
            constexpr float rounding = 1e-6F;
            value = value < rounding
                        ? 0
                        : static_cast<float>(bake.depth) * (power == 1 ? value : std::pow(value, power));
        }
        return rasterField(std::move(reach), size, bake.roll);
    };
    return shape;
}

} // namespace imprint

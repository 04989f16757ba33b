#include "model/brush/shapes/shape.h"

#include "model/brush/shapes/generators.h"

namespace imprint {

Shape makeShape(const ShapeDesign& design)
{
    switch (design.kind) {
    case BrushTemplate::Disc:
        return discShape(design.disc, design.bevel);
    case BrushTemplate::Box:
        return boxShape(design.box, design.bevel);
    case BrushTemplate::Boot:
        return bootShape(design.boot, design.bevel);
    case BrushTemplate::Foot:
        return footShape(design.foot, design.bevel);
    case BrushTemplate::Hand:
        return handShape(design.hand, design.bevel);
    case BrushTemplate::Paw:
        return pawShape(design.paw, design.bevel);
    case BrushTemplate::Tire:
        return tireShape(design.tire, design.bevel);
    case BrushTemplate::Track:
        return trackShape(design.track, design.bevel);
    case BrushTemplate::Ski:
        return skiShape(design.ski, design.bevel);
    case BrushTemplate::Text:
        return textShape(design.text, design.bevel);
    case BrushTemplate::Mesh:
        if (!design.mesh.mesh) {
            throw Error("the mesh template needs a file, as mesh.file");
        }
        return withSubject(design.mesh.mesh->fileName, [&] {
            return design.mesh.roll ? wheelShape(design.mesh) : undersideShape(design.mesh);
        });
    default:
        if (!design.image.image) {
            throw Error("the image template needs a file, as image.file");
        }
        return withSubject(design.image.image->file->name, [&] { return imageShape(design.image); });
    }
}

ReachField rasterField(Raster<float> raster, dvec2 size, bool repeats)
{
    const dvec2 texels(raster.size());
    return [=, perMetre = dvec2(1, -1) * texels / size,
            values = std::make_shared<const Raster<float>>(std::move(raster))](vec2 at) {
        // Snapped, so that a texel's own centre takes nothing from its neighbours.
        constexpr double steps = 64;
        const dvec2 position = glm::floor((dvec2(at) * perMetre + texels / 2.0 - 0.5) * steps + 0.5) / steps;
        const int rows = values->height();
        return bilinear(position, [&](int x, int y) {
            return values->clamped(x, repeats ? (y % rows + rows) % rows : y);
        });
    };
}

} // namespace imprint

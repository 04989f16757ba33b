#include "model/physics/sinkage.h"

#include "model/core/bisect.h"

namespace imprint {
namespace {

/// What compacts keeps a fifth of its thickness, as snow does from 100 to 500 kg/m³.
constexpr double compactedThickness = 0.2;

constexpr double referenceMass = 80; // kg

const ToolShape& referenceSole()
{
    static const ToolShapePtr sole = plateShape({0.1, 0.25});
    return *sole;
}

/// How much of the layer's depth a tool can sink through.
double yieldingShare(const GroundMaterial& ground)
{
    return 1 - compactedThickness * ground.compressibility;
}

/// In N / m^(n + 2), for a patch whose shorter side is `width`.
double stiffness(const GroundMaterial& ground, double width)
{
    return 1000 * (ground.cohesiveModulus / width + ground.frictionalModulus);
}

double loadOnStamp(const GroundMaterial& ground, const ToolShape& tool, double depth)
{
    double sum = 0;
    for (const ToolShape::Level& level : tool.levels) {
        sum += depth > level.rise ? level.share * std::pow(depth - level.rise, ground.sinkageExponent) : 0;
    }
    return stiffness(ground, std::min(tool.size.x, tool.size.y)) * tool.size.x * tool.size.y * sum;
}

/// A rolling wheel bears on its front arc only: behind the axle lies its own rut.
double loadOnWheel(const GroundMaterial& ground, const ToolShape& tool, double depth)
{
    constexpr int slices = 16;
    const double radius = tool.wheelRadius;
    const double sunk = std::min(depth, radius);
    const double reach = std::sqrt(sunk * (2 * radius - sunk));
    double sum = 0;
    for (int slice = 0; slice < slices; ++slice) {
        const double ahead = reach * (slice + 0.5) / slices;
        sum += std::pow(depth - radius + std::sqrt(radius * radius - ahead * ahead), ground.sinkageExponent);
    }
    return stiffness(ground, tool.size.x) * tool.size.x * reach * sum / slices;
}

} // namespace

double massToSink(const GroundMaterial& ground, const ToolShape& tool, double depth)
{
    const auto load = tool.kind == BrushKind::Roll ? loadOnWheel : loadOnStamp;
    return load(ground, tool, depth) / gravity;
}

double sinkage(const GroundMaterial& ground, const ToolShape& tool, double mass)
{
    const auto bears = [&](double depth) { return massToSink(ground, tool, depth) >= mass; };
    const double deepest = ground.depth * yieldingShare(ground);
    return bears(deepest) ? bisect(0, deepest, 1e-9, bears, 1e-4) : deepest;
}

double referenceSinkage(const GroundMaterial& ground)
{
    return sinkage(ground, referenceSole(), referenceMass);
}

GroundMaterial withReferenceSinkage(GroundMaterial ground, double depth)
{
    const double scale = referenceMass * gravity / loadOnStamp(ground, referenceSole(), depth);
    ground.cohesiveModulus = std::min(ground.cohesiveModulus * scale, 1e12);
    ground.frictionalModulus = std::clamp(ground.frictionalModulus * scale, 1e-6, 1e12);
    ground.depth = std::clamp(depth / yieldingShare(ground), ground.depth, 20.0);
    return ground;
}

} // namespace imprint

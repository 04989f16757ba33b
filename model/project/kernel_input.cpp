#include "model/project/kernel_input.h"

#include <numbers>

namespace imprint {
namespace {

double bermWidth(const Press& press, double cell)
{
    const dvec2 size = press.contact.tool->size;
    const double narrowSide = press.contact.tool->kind == BrushKind::Roll ? size.x : std::min(size.x, size.y);
    return std::max(std::min(std::max(0.5 * narrowSide, press.sinkage), 1.0), 3 * cell);
}

} // namespace

KernelMaterial kernelMaterial(const GroundMaterial& material, double gain)
{
    return {static_cast<float>(std::numbers::ln2 * material.halvingsPerSecond()),
            static_cast<float>(material.noise),
            static_cast<float>(1 - material.compressibility),
            static_cast<float>(material.wetness),
            static_cast<float>(material.reposeSlope()),
            static_cast<float>(material.cohesion),
            static_cast<float>(gain)};
}

CellRange::CellRange(const Press& press, double cell, double margin)
{
    // A tool on a slope covers less, seen from above, but may lie askew.
    const Contact& contact = press.contact;
    const dvec2 half = contact.patch() / 2.0;
    const double askew = std::min(glm::dot(press.gradient, press.gradient), 1.0) * half.x;
    const dvec2 reach = glm::abs(rightOf(contact.heading)) * half.x + glm::abs(contact.heading) * half.y +
                        askew + bermWidth(press, cell) + cell + margin;
    first = glm::floor((contact.position - reach) / cell);
    last = glm::floor((contact.position + reach) / cell);
}

KernelContact kernelContact(const Press& press, double cell, double peak)
{
    const Contact& contact = press.contact;
    const ToolShape& tool = *contact.tool;
    const bool rolls = tool.kind == BrushKind::Roll;
    const dvec2 home = glm::floor(contact.position / cell);

    const dvec3 normal = glm::normalize(dvec3(-press.gradient.x, 1, -press.gradient.y));
    const dvec3 ahead = glm::normalize(
        dvec3(contact.heading.x, glm::dot(press.gradient, contact.heading), contact.heading.y));
    const auto measuring = [&](const dvec3& axis) { return planar(axis) + press.gradient * axis.y; };

    const CellRange range(press, cell, 0);
    const dvec2 cells(range.last - range.first + std::int64_t{1});
    const double unitsPerCell = 2e9 / (cells.x * cells.y); // so that no sum passes 32 bits
    return {.cell = ivec2(glm::i64vec2(home)),
            .inCell = contact.position - home * cell,
            .across = measuring(glm::cross(ahead, normal)),
            .along = measuring(ahead),
            .halfPatch = contact.patch() / 2.0,
            .perMetre = dvec2(contact.mirrored ? -1 : 1, 1) / tool.size,
            .texels = tool.profile.size(),
            .mode = contact.restores ? 2 : static_cast<int>(rolls),
            .material = static_cast<std::int32_t>(press.material),
            .heading = static_cast<float>(bearingOf(contact.heading) / 360),
            .rolled = rolls ? static_cast<float>(std::fmod(contact.rolled, tool.size.y)) : 0,
            .sinkage = static_cast<float>(press.sinkage),
            .thickness = static_cast<float>(press.thickness),
            .upright = static_cast<float>(1 / normal.y),
            .pitch = static_cast<float>(contact.pitch *
                                        std::min(press.sinkage / 0.1, 1.0)), // firm ground lets it dig less
            .push = static_cast<float>(contact.push),
            .bermWidth = static_cast<float>(bermWidth(press, cell)),
            .volumeScale = static_cast<float>(unitsPerCell / peak),
            .weightScale = static_cast<float>(unitsPerCell)};
}

} // namespace imprint

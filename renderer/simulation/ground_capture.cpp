#include "renderer/simulation/ground_capture.h"

namespace imprint {
namespace {

constexpr int partSide = 256; // texels read at once
constexpr int groupSide = 8;
constexpr int mostTaps = 8;

/// Mirrors Window in ground_capture.comp.
struct Constants {
    FieldState field;
    ivec2 firstCell;
    vec2 inFirstCell;
    float cellsPerTexel;
    std::int32_t taps;
    std::int32_t rowLength;
};

bool hasPagesIn(const PageTable& table, dvec2 firstCell, dvec2 lastCell)
{
    const ivec2 first(glm::floor((firstCell - 1.0) / (1.0 * pageSide)));
    const ivec2 last(glm::floor((lastCell + 1.0) / (1.0 * pageSide)));
    return std::ranges::any_of(table.pages(), [&](const PageTable::Page& page) {
        return page.used && glm::clamp(page.position, first, last) == page.position;
    });
}

} // namespace

GroundCapture::GroundCapture(Gpu& gpu, GroundField& field)
    : m_field(field),
      m_readback(gpu, field, "simulation/ground_capture.comp", area(ivec2(partSide)) * sizeof(float))
{
}

Raster<float> GroundCapture::read(const CaptureWindow& window)
{
    Raster<float> heights(ivec2(window.texels));
    for (int y = 0; y < window.texels; y += partSide) {
        for (int x = 0; x < window.texels; x += partSide) {
            readPart(window, {x, y}, heights);
        }
    }
    return heights;
}

void GroundCapture::readPart(const CaptureWindow& window, ivec2 origin, Raster<float>& heights)
{
    const ivec2 size = glm::min(heights.size() - origin, partSide);
    const double cellsPerTexel = window.cell / m_field.material().cell;
    const dvec2 corner = window.corner() / m_field.material().cell + dvec2(origin) * cellsPerTexel;
    if (!hasPagesIn(m_field.pages(), corner, corner + dvec2(size) * cellsPerTexel)) {
        return;
    }
    const dvec2 firstCell = glm::round(corner);
    const bool coincide = std::abs(cellsPerTexel - 1) < 1e-9 && glm::distance(corner, firstCell) < 1e-5;
    const Constants constants{
        m_field.state(),
        ivec2(glm::i64vec2(firstCell)), // wraps as the shader's cell numbers do
        coincide ? vec2(0) : vec2(corner - firstCell),
        static_cast<float>(cellsPerTexel),
        coincide ? 0 : std::clamp(static_cast<int>(std::ceil(cellsPerTexel - 1e-6)), 1, mostTaps),
        partSide};
    const auto* result = m_readback.run<float>(constants, {(size + groupSide - 1) / groupSide, 1});
    for (int y = 0; y < size.y; ++y) {
        std::copy_n(result + area({partSide, y}), size.x, &heights(origin.x, origin.y + y));
    }
}

} // namespace imprint

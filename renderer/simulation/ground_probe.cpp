#include "renderer/simulation/ground_probe.h"

namespace imprint {
namespace {

/// Mirrors Line in ground_probe.comp.
struct Constants {
    FieldState field;
    ivec2 firstCell;
    vec2 inFirstCell;
    vec2 cellsPerSample;
    std::int32_t stepsPerSample;
};

} // namespace

GroundProbe::GroundProbe(Gpu& gpu, GroundField& field)
    : m_field(field), m_readback(gpu, field, "simulation/ground_probe.comp", samples * sizeof(CellReading))
{
}

std::vector<CellReading> GroundProbe::read(dvec2 from, dvec2 stride, int steps)
{
    const double cell = m_field.material().cell;
    const dvec2 firstCell = glm::floor(from / cell);
    const Constants line{m_field.state(), ivec2(glm::i64vec2(firstCell)), from / cell - firstCell,
                         stride / cell, steps};
    const auto* readings = m_readback.run<CellReading>(line, {samples / 8, 1, 1});
    return {readings, readings + samples};
}

} // namespace imprint

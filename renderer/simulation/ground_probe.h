#pragma once

#include "renderer/simulation/field_readback.h"

namespace imprint {

/// Mirrors ground_probe.comp.
struct CellReading {
    float height; // m
    float compaction;
    float wetness;
    float age; // s since it last moved
};

/// Reads single cells of a GroundField back to the CPU.
class GroundProbe {
public:
    static constexpr int samples = 128;

    GroundProbe(Gpu& gpu, GroundField& field);

    /// Sample i is the cell at `from + i * stride`, as it will be `i * steps` from now if nothing touches it.
    /// Waits for the device.
    std::vector<CellReading> read(dvec2 from, dvec2 stride, int steps);

private:
    const GroundField& m_field;
    FieldReadback m_readback;
};

} // namespace imprint

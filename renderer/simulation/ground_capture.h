#pragma once

#include "model/scenario/scenario.h"
#include "renderer/simulation/field_readback.h"

namespace imprint {

/// Reads a window of a GroundField back to the CPU.
class GroundCapture {
public:
    GroundCapture(Gpu& gpu, GroundField& field);

    /// The change of the surface now, in m, up positive. Waits for the device.
    Raster<float> read(const CaptureWindow& window);

private:
    void readPart(const CaptureWindow& window, ivec2 origin, Raster<float>& heights);

    const GroundField& m_field;
    FieldReadback m_readback;
};

} // namespace imprint

#pragma once

#include "model/project/project.h"
#include "model/scenario/water_cast.h"
#include "renderer/simulation/ripple_field.h"

namespace imprint {

/// The water's part of a step: bodies and waders make sources, the ripples move, and the bodies read them for
/// the step after.
class WaterSimulation {
public:
    struct Snapshot {
        WaterCast::State cast;
        RippleField::Snapshot ripples;

        std::size_t bytes() const;
    };

    WaterSimulation(Gpu& gpu, const Project& project);

    /// Acts from now on. The caller goes back in time if it must.
    void setProject(const Project& project);

    /// Returns whether there was work.
    bool advance(std::int64_t step, const Cast& cast);
    void reset();
    /// Does what the first ripple would otherwise wait for.
    void warmUp();

    Snapshot snapshot() { return {m_cast.state, m_ripples.snapshot()}; }
    void restore(const Snapshot& snapshot);

    /// Whether ripples or bodies move by themselves.
    bool isChanging() const { return isRaining() || m_ripples.isAwake() || m_cast.isMoving(); }

    /// Whether wind or flow keep the surface moving.
    bool isNeverStill() const
    {
        return !m_project.waters.empty() && (m_project.water.wind > 0 || m_project.waters.flows());
    }

    /// The height above the still level, in m, with the wind's waves. Waits for the device.
    Raster<float> read(const CaptureWindow& window, double time);

    const WaterCast& cast() const { return m_cast; }
    RippleField& ripples() { return m_ripples; }

private:
    /// Made when first needed, so that dragging a lake's level does not wait for it.
    const WaterStage& stage();

    bool isRaining() const { return m_project.water.rain > 0 && !m_project.waters.empty(); }

    Project m_project;
    std::optional<WaterStage> m_stage;
    WaterCast m_cast;
    RippleField m_ripples;
};

} // namespace imprint

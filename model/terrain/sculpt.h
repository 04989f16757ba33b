#pragma once

#include "model/core/path_stepper.h"
#include "model/terrain/terrain.h"

namespace imprint {

/// `terrain` as it was imported.
inline const TerrainPtr& unsculpted(const TerrainPtr& terrain)
{
    return terrain && terrain->imported ? terrain->imported : terrain;
}

/// The import of `terrain` with these offsets over it, in place of any that it had.
TerrainPtr sculpted(const TerrainPtr& terrain, const TiledGrid<float>& offsets);

/// `terrain` with the sculpting of `earlier`, whose grid stands for the rectangle of `lyingOn`.
TerrainPtr withSculptingOf(const TerrainPtr& terrain, const Terrain& earlier, const GridFrame& lyingOn);

struct SculptBrush {
    enum class Mode { Raise, Lower, Smooth, Flatten, Restore };

    Mode mode = Mode::Lower;
    double radius = 5;
    double strength = 0.3;
    double hardness = 0.2;
};

const ParamTable<SculptBrush>& sculptBrushParams();

class SculptStroke {
public:
    SculptStroke(const TerrainPtr& terrain, const SculptBrush& brush);

    /// Says whether the line to `point` laid a dab. `pressure` runs from 0 to 1.
    bool extend(dvec2 point, double pressure = 1);
    TerrainPtr result();

private:
    void dab(dvec2 centre, float strength);
    float heightAt(ivec2 sample) const;
    /// The height toward which a dab at full strength moves a sample.
    float goalAt(ivec2 sample) const;

    TerrainPtr m_imported;
    TiledGrid<float> m_offsets;
    std::vector<std::shared_ptr<Terrain>> m_results;
    SculptBrush m_brush;
    PathStepper m_stepper;
    std::optional<float> m_level; // where the stroke began
};

} // namespace imprint

#pragma once

#include "model/physics/ground_material.h"
#include "model/physics/tool_shape.h"

namespace imprint {

/// How far below the undisturbed surface the lowest point of a tool comes to rest under `mass` kg, in m.
/// It follows Bekker's law until the layer, `softness` times the material's depth, gives out.
double sinkage(const GroundMaterial& ground, const ToolShape& tool, double mass, double softness = 1);

/// The sinkage of 80 kg on a flat sole of 10 x 25 cm: one figure for how soft a material is.
double referenceSinkage(const GroundMaterial& ground);

} // namespace imprint

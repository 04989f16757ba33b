#pragma once

#include "app/document/document.h"
#include "model/water/water_map.h"
#include "renderer/scene/overlay.h"

namespace imprint {

constexpr glm::vec4 waterColor(0.45F, 0.8F, 1, 1);
constexpr glm::vec4 selectedColor(1, 0.7F, 0.25F, 1);

WaterMap mapOf(const Document& document);
/// Lifts a line from the bed to the surface, where there is water.
Polyline afloat(Polyline line, const WaterMap& map);
Polyline ringAt(const Document& document, dvec2 centre, double radius, glm::vec4 color);

} // namespace imprint

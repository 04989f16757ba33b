#include "app/tools/water_cursor.h"

namespace imprint {

WaterMap mapOf(const Document& document)
{
    return {document.project().terrain, document.project().waters};
}

Polyline afloat(Polyline line, const WaterMap& map)
{
    for (dvec3& point : line.points) {
        point.y += map.at(planar(point)).depth();
    }
    return line;
}

Polyline ringAt(const Document& document, dvec2 centre, double radius, glm::vec4 color)
{
    return afloat(drapedEllipse(document.project().terrain->field, centre, dvec2(radius), {0, -1}, color),
                  mapOf(document));
}

} // namespace imprint

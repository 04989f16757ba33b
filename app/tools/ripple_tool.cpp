#include "app/tools/ripple_tool.h"

#include "app/tools/recording.h"
#include "app/tools/water_cursor.h"

namespace imprint {

std::unique_ptr<Gesture> RippleTool::begin(const Pointer& pointer)
{
    if (mapOf(m_document).at(pointer.position).depth() == 0) {
        throw Error(
            "{}",
            QObject::tr("There is no water here. Draw a lake or a river, or set a sea level.").toStdString());
    }
    return std::make_unique<Recording>(m_document, m_transport, m_settings.stir);
}

Overlay RippleTool::cursor(const Pointer& pointer) const
{
    return {ringAt(m_document, pointer.position, 2 * m_settings.stir.sigma, waterColor)};
}

} // namespace imprint

#include "app/tools/sculpt_tool.h"

#include "app/tools/gestures.h"

namespace imprint {

std::unique_ptr<Gesture> SculptTool::begin(const Pointer& pointer)
{
    using Mode = SculptBrush::Mode;
    SculptBrush brush = m_settings.sculpt;
    brush.radius = m_settings.brush.radius;
    if (pointer.straight) {
        brush.mode = Mode::Smooth;
    } else if (pointer.inverted && brush.mode <= Mode::Lower) {
        brush.mode = brush.mode == Mode::Raise ? Mode::Lower : Mode::Raise;
    }
    const auto sculpt = [stroke = SculptStroke(m_document.project().terrain, brush)](
                            Project& project, const Pointer& moved) mutable {
        if (stroke.extend(moved.position, moved.pressure)) {
            project.terrain = stroke.result();
        }
    };
    return std::make_unique<EditGesture>(m_document, QObject::tr("Sculpt"), sculpt);
}

Overlay SculptTool::cursor(const Pointer& pointer) const
{
    return brushRings(m_document.project().terrain->field, pointer.position, m_settings.brush.radius,
                      m_settings.sculpt.hardness, {0.55F, 0.9F, 0.6F});
}

} // namespace imprint

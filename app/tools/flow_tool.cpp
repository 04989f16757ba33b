#include "app/tools/flow_tool.h"

#include "app/tools/gestures.h"
#include "app/tools/water_cursor.h"

namespace imprint {

std::unique_ptr<Gesture> FlowTool::begin(const Pointer& pointer)
{
    const auto paint = [stroke = FlowStroke(m_settings.flow, pointer.inverted)](
                           Project& project, const Pointer& moved) mutable {
        FlowPaint flow = project.waters.flow.texels.empty() ? FlowPaint::over(project.terrain->field.frame)
                                                            : project.waters.flow;
        stroke.extend(moved.position, flow);
        project.waters.flow = flow.texels.empty() ? FlowPaint() : flow;
    };
    return std::make_unique<EditGesture>(m_document, QObject::tr("Paint Flow"), paint);
}

Overlay FlowTool::cursor(const Pointer& pointer) const
{
    constexpr int half = 14; // arrows either side
    const WaterMap map = mapOf(m_document);
    const double gap = std::exp2(std::round(std::log2(m_document.viewpoint().distance / 30)));
    Overlay overlay{ringAt(m_document, pointer.position, m_settings.flow.radius,
                           pointer.inverted ? glm::vec4(1, 0.5F, 0.42F, 1) : selectedColor)};
    for (int y = -half; y <= half; ++y) {
        for (int x = -half; x <= half; ++x) {
            const dvec2 at = (glm::round(pointer.position / gap) + dvec2(x, y)) * gap;
            const WaterSpot spot = map.at(at);
            const dvec2 flow = spot.depth() > 0 ? map.flowAt(at) : vec2(0);
            if (const double opacity =
                    smoothstep(half * gap, half * gap / 2, glm::distance(at, pointer.position));
                opacity > 0 && glm::length(flow) > 0.01) {
                const dvec2 shaft = flow * gap / (glm::length(flow) + 0.5);
                overlay.push_back(arrow({at.x, spot.level, at.y}, {shaft.x, 0, shaft.y}, {1, 1, 1, opacity}));
            }
        }
    }
    return overlay;
}

} // namespace imprint

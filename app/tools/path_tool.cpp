#include "app/tools/path_tool.h"

#include "app/tools/gestures.h"
#include "app/tools/handles.h"
#include "model/core/spline.h"

namespace imprint {

std::unique_ptr<Gesture> PathTool::begin(const Pointer& pointer)
{
    const double reach = handleReach(m_document);
    std::vector<LayerPath> list = paths();
    for (std::size_t index = 0; index < list.size(); ++index) {
        std::vector<dvec2>& points = list[index].points;
        std::optional<std::size_t> point = handleAt(points, pointer.position, reach);
        if (point && pointer.inverted) {
            points.erase(points.begin() + static_cast<int>(*point));
            std::erase_if(list, [](const LayerPath& path) { return path.points.size() < 2; });
            setPaths(QObject::tr("Remove Point"), list);
            return nullptr;
        }
        point = point ? point : insertHandle(points, list[index].line(), pointer.position, reach / 2);
        if (point) {
            m_settings.selectedPath = index;
            const auto move = [list, index, held = *point, layer = m_settings.layer,
                               offset = points[*point] - pointer.position](Project& project,
                                                                           const Pointer& moved) mutable {
                list[index].points[held] = moved.position + offset;
                project.splat.layers[layer].paths = LayerPaths(list);
            };
            return std::make_unique<EditGesture>(m_document, QObject::tr("Move Point"), move);
        }
    }
    m_settings.selectedPath.reset();
    return std::make_unique<PathGesture>(m_drawn, reach / 2, [this, list, reach]() mutable {
        if (m_drawn.size() > 1) {
            m_settings.selectedPath = list.size();
            list.emplace_back(m_settings.path).points = simplified(m_drawn, reach / 3);
            setPaths(QObject::tr("Add Path"), list);
        }
    });
}

void PathTool::setPaths(const QString& label, const std::vector<LayerPath>& list)
{
    m_document.edit(
        label, [&](Project& project) { project.splat.layers[m_settings.layer].paths = LayerPaths(list); });
}

Overlay PathTool::cursor(const Pointer& pointer) const
{
    constexpr glm::vec4 plain(1, 1, 1, 0.8F);
    constexpr glm::vec4 chosen(1, 0.7F, 0.2F, 1);
    const HeightField& field = m_document.project().terrain->field;
    Overlay overlay{drapedEllipse(field, pointer.position, dvec2(m_settings.path.width / 2), {0, -1}, chosen),
                    drapedPath(field, m_drawn, chosen)};
    for (std::size_t index = 0; const LayerPath& path : paths()) {
        const glm::vec4 color = index++ == m_settings.selectedPath ? chosen : plain;
        overlay.push_back(drapedPath(field, path.line(), color));
        drawHandles(overlay, m_document, path.points, pointer.position, color);
    }
    return overlay;
}

} // namespace imprint

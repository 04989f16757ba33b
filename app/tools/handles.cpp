#include "app/tools/handles.h"

#include "model/core/spline.h"

namespace imprint {

std::optional<std::size_t> handleAt(std::span<const dvec2> points, dvec2 position, double reach)
{
    const auto away = [&](dvec2 point) { return glm::distance(point, position); };
    const auto nearest = std::ranges::min_element(points, {}, away);
    return away(*nearest) < reach ? std::optional<std::size_t>(nearest - points.begin()) : std::nullopt;
}

std::optional<std::size_t> insertHandle(std::vector<dvec2>& points, std::span<const dvec2> line,
                                        dvec2 position, double reach)
{
    std::size_t passed = 0;
    for (std::size_t index = 0; index + 1 < line.size(); ++index) {
        while (passed < points.size() && glm::distance(line[index], points[passed]) < 1e-6) {
            ++passed;
        }
        if (glm::distance(
                glm::mix(line[index], line[index + 1], nearestOnLine(position, line[index], line[index + 1])),
                position) < reach) {
            points.insert(points.begin() + static_cast<int>(passed), position);
            return passed;
        }
    }
    return std::nullopt;
}

void drawHandles(Overlay& overlay, const Document& document, std::span<const dvec2> points, dvec2 pointer,
                 glm::vec4 color)
{
    const double reach = handleReach(document);
    for (const dvec2 point : points) {
        const double half = reach * (glm::distance(point, pointer) < reach ? 0.6 : 0.3);
        overlay.push_back(
            drapedPath(document.project().terrain->field,
                       std::array{point + dvec2(half, 0), point + dvec2(0, half), point - dvec2(half, 0),
                                  point - dvec2(0, half), point + dvec2(half, 0)},
                       color));
    }
}

} // namespace imprint

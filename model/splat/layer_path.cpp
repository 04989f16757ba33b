#include "model/splat/layer_path.h"

#include "model/core/limits.h"
#include "model/core/spline.h"

namespace imprint {

std::vector<dvec2> LayerPath::line() const
{
    double length = 0;
    for (std::size_t index = 1; index < points.size(); ++index) {
        length += glm::distance(points[index - 1], points[index]);
    }
    return splineThrough(points, false,
                         std::max(width / 2, length / 16 / static_cast<double>(points.size())));
}

const ParamTable<LayerPath>& pathParams()
{
    static const ParamTable<LayerPath> table{
        bindParam({"width", "Width", "m", {0.01, 1e4}, "From edge to edge.", ParamRange{0.5, 40}, true},
                  &LayerPath::width),
        bindParam(
            {"blend", "Blend", "m", {0, 1e4}, "How wide the fade across each edge is.", ParamRange{0, 20}},
            &LayerPath::blend)};
    return table;
}

LayerPaths::LayerPaths(std::vector<LayerPath> list)
{
    Drawn drawn{std::move(list)};
    std::size_t points = 0;
    for (const LayerPath& path : drawn.list) {
        points += path.points.size();
        if (path.points.size() < 2 || points > limits::pathPoints) {
            throw Error("a path needs 2 points or more, and a layer's paths may have {} in all",
                        limits::pathPoints);
        }
        const std::vector<dvec2> line = path.line();
        for (std::size_t index = 1; index < line.size(); ++index) {
            drawn.pieces.push_back({line[index - 1], line[index],
                                    static_cast<float>(path.width - path.blend) / 2,
                                    static_cast<float>(path.width + path.blend + 1e-3) / 2});
        }
    }
    m_drawn = std::make_shared<const Drawn>(std::move(drawn));
}

const std::vector<LayerPath>& LayerPaths::list() const
{
    static const std::vector<LayerPath> none;
    return m_drawn ? m_drawn->list : none;
}

bool LayerPaths::Piece::reaches(dvec2 low, dvec2 high) const
{
    const dvec2 gap = glm::max(glm::min(from, to) - high, low - glm::max(from, to));
    return std::max(gap.x, gap.y) < outer;
}

bool LayerPaths::reach(dvec2 low, dvec2 high) const
{
    return m_drawn &&
           std::ranges::any_of(m_drawn->pieces, [&](const Piece& piece) { return piece.reaches(low, high); });
}

std::vector<float> LayerPaths::cover(std::span<const dvec2> points, dvec2 low, dvec2 high) const
{
    std::vector<float> cover(points.size());
    for (const Piece& piece : m_drawn->pieces) {
        if (!piece.reaches(low, high)) {
            continue;
        }
        for (std::size_t i = 0; i < points.size(); ++i) {
            const dvec2 nearest =
                glm::mix(piece.from, piece.to, nearestOnLine(points[i], piece.from, piece.to));
            cover[i] = std::max(cover[i], smoothstep(piece.outer, piece.inner,
                                                     static_cast<float>(glm::distance(nearest, points[i]))));
        }
    }
    return cover;
}

Json pathsToJson(const LayerPaths& paths)
{
    Json items = Json::array();
    for (const LayerPath& path : paths.list()) {
        items.push_back(paramsToJson(pathParams(), path, {{"points", pointsToJson(path.points)}}));
    }
    return items;
}

LayerPaths pathsFromJson(const Json& layer)
{
    return LayerPaths(readList(layer, "paths", [](const Json& item) {
        return paramsFromJson(pathParams(), item, {"points"}, LayerPath{pointsAt(item, "points")});
    }));
}

} // namespace imprint

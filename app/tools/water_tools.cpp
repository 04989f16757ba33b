#include "app/tools/water_tools.h"

#include "app/tools/gestures.h"
#include "app/tools/handles.h"
#include "app/tools/recording.h"
#include "model/core/spline.h"
#include "model/physics/hull.h"
#include "model/water/water_map.h"

namespace imprint {
namespace {

constexpr glm::vec4 waterColor(0.45F, 0.8F, 1, 1);
constexpr glm::vec4 selectedColor(1, 0.7F, 0.25F, 1);

WaterMap mapOf(const Document& document)
{
    return {document.project().terrain, document.project().waters};
}

/// Lifts a line from the bed to the surface, where there is water.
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

/// "lake 2", and so on.
template <class Items, class Name>
std::string numbered(const std::string& stem, const Items& items, const Name& nameOf)
{
    for (int number = 1;; ++number) {
        if (std::string name = fmt::format("{} {}", stem, number);
            std::ranges::count(items, name, nameOf) == 0) {
            return name;
        }
    }
}

} // namespace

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

const Transport::Body* BodyTool::bodyAt(dvec2 point) const
{
    const std::vector<Transport::Body>& bodies = m_transport.status().bodies;
    const auto radiiAway = [&](const Transport::Body& body) {
        return glm::distance(planar(body.centre), point) / body.radius;
    };
    const auto nearest = std::ranges::min_element(bodies, {}, radiiAway);
    return nearest != bodies.end() && radiiAway(*nearest) < 1.3 &&
                   nearest->actor < m_document.project().take.actors.size()
               ? &*nearest
               : nullptr;
}

std::unique_ptr<Gesture> BodyTool::begin(const Pointer& pointer)
{
    const Transport::Body* held = bodyAt(pointer.position);
    if (!held) {
        return std::make_unique<PathGesture>(m_path, 0.5, [this] { addBody(); });
    }
    m_settings.selectedBody = held->actor;
    const dvec2 offset = planar(held->centre) - pointer.position;
    const std::vector<ActorSpecPtr>& actors = m_document.project().take.actors;
    ActorSpec body = *actors[held->actor];
    if (std::ranges::count(actors, std::pair(ActorType::Body, body.name), [](const ActorSpecPtr& actor) {
            return std::pair(actor->type, actor->name);
        }) > 1) {
        // A tow finds its body by name, and a scenario's bodies may have none.
        body.name = numbered(body.name.empty() ? "body" : body.name, actors, &ActorSpec::name);
        Project project = m_document.project();
        project.take.actors[*m_settings.selectedBody] = std::make_shared<const ActorSpec>(body);
        m_document.preview(std::move(project));
    }
    return std::make_unique<Recording>(m_document, m_transport,
                                       ActorSpec{.type = ActorType::Tow, .name = body.name}, offset);
}

void BodyTool::addBody()
{
    const std::vector<ActorSpecPtr>& actors = m_document.project().take.actors;
    checkActorCount(actors.size() + 1);
    ActorSpec actor = m_settings.body;
    const BodySpec& body = actor.body;
    actor.name = numbered(body.mesh ? toText(toPath(body.mesh->fileName).stem())
                                    : bodyShapeNames()[static_cast<std::size_t>(body.shape)],
                          actors, &ActorSpec::name);
    actor.time = m_transport.recordingTime();
    if (m_path.size() > 1) {
        actor.path = m_path;
    } else {
        const WaterSpot spot = mapOf(m_document).at(m_path.front());
        actor.at = {m_path.front().x,
                    spot.bed + spot.depth() + m_settings.dropHeight + hullOf(body)->size.y / 2,
                    m_path.front().y};
    }
    m_settings.selectedBody = actors.size();
    m_document.edit(QObject::tr("Add Body"), [&](Project& project) {
        project.take.actors.push_back(std::make_shared<const ActorSpec>(actor));
    });
}

Overlay BodyTool::cursor(const Pointer& pointer) const
{
    if (const Transport::Body* body = m_path.empty() ? bodyAt(pointer.position) : nullptr) {
        return {ringAt(m_document, planar(body->centre), body->radius, selectedColor)};
    }
    return {ringAt(m_document, pointer.position, glm::length(planar(hullOf(m_settings.body.body)->size)) / 2,
                   waterColor),
            afloat(drapedPath(m_document.project().terrain->field, m_path, waterColor), mapOf(m_document))};
}

std::unique_ptr<Gesture> OutlineTool::begin(const Pointer& pointer)
{
    const std::vector<Water>& list = m_document.project().waters.list;
    for (std::size_t index = 0; index < list.size(); ++index) {
        if (const std::optional<std::size_t> held = handleAt(list[index].points, pointer.position, reach())) {
            m_settings.selectedWater = index;
            const auto move = [index, point = *held, offset = list[index].points[*held] - pointer.position](
                                  Project& project, const Pointer& moved) {
                project.waters.list[index].points[point] = moved.position + offset;
            };
            return std::make_unique<EditGesture>(m_document, QObject::tr("Move Point"), move);
        }
    }
    return std::make_unique<PathGesture>(m_path, reach() / 2, [this] { addWater(); });
}

void OutlineTool::addWater()
{
    if (m_path.size() < 3) {
        return;
    }
    const Project& before = m_document.project();
    const bool isLake = m_settings.outline.kind == Water::Kind::Lake;
    Water water = m_settings.outline;
    water.name = numbered(isLake ? "lake" : "river", before.waters.list, &Water::name);
    water.points = simplified(m_path, reach() / 3);
    if (isLake && water.points.size() > 3 &&
        glm::distance(water.points.front(), water.points.back()) < 2 * reach()) {
        water.points.pop_back();
    }
    std::vector<Water> list = before.waters.list;
    list.push_back(water);
    checkWaters(list);
    list.back().level = isLake ? brimLevel(before.terrain->field, water) : 0;
    m_settings.selectedWater = list.size() - 1;
    m_document.edit(isLake ? QObject::tr("Add Lake") : QObject::tr("Add River"),
                    [&](Project& project) { project.waters.list = list; });
}

Overlay OutlineTool::cursor(const Pointer& pointer) const
{
    const HeightField& field = m_document.project().terrain->field;
    const std::vector<Water>& list = m_document.project().waters.list;
    const double radius =
        m_settings.outline.kind == Water::Kind::River ? m_settings.outline.width / 2 : reach() / 4;
    Overlay overlay{drapedEllipse(field, pointer.position, dvec2(radius), {0, -1}, waterColor),
                    drapedPath(field, m_path, waterColor)};
    for (std::size_t index = 0; index < list.size(); ++index) {
        const glm::vec4 color = index == m_settings.selectedWater ? selectedColor : waterColor;
        overlay.push_back(drapedPath(field, outlineOf(list[index], reach()), {vec3(color), 0.7F}));
        drawHandles(overlay, m_document, list[index].points, pointer.position, color);
    }
    return overlay;
}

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

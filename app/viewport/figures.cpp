#include "app/viewport/figures.h"

#include "model/core/noise.h"

namespace imprint {
namespace {

constexpr glm::vec4 figureColor(1, 0.62F, 0.25F, 1);
constexpr double sprayLife = 0.4;       // s
constexpr std::size_t mostLines = 3000; // a large crowd shows only its first members

/// Draws in metres to the right of, above and ahead of a body that stands on the terrain.
class Pen {
public:
    Pen(Overlay& overlay, const HeightField& field, const PathStop& body)
        : m_overlay(overlay), m_field(field), m_body(body)
    {
    }

    void line(const std::vector<dvec3>& points) const
    {
        Polyline& drawn = m_overlay.emplace_back(Polyline{.color = figureColor});
        for (const dvec3& point : points) {
            const dvec2 ground =
                m_body.position + rightOf(m_body.heading) * point.x + m_body.heading * point.z;
            drawn.points.push_back(m_field.pointAt(ground) + dvec3(0, point.y, 0));
        }
    }

    /// In the plane of `axis` and up.
    void ring(const dvec3& centre, double radius, const dvec3& axis) const
    {
        std::vector<dvec3> points;
        for (int i = 0; i <= 16; ++i) {
            const double angle = i * std::numbers::pi / 8;
            points.push_back(centre + radius * (axis * std::cos(angle) + dvec3(0, std::sin(angle), 0)));
        }
        line(points);
    }

private:
    Overlay& m_overlay;
    const HeightField& m_field;
    PathStop m_body;
};

void drawPerson(const Pen& pen, const ActorSpec& spec, double swing)
{
    pen.line({{0, 0.9, 0}, {0, 1.5, 0}});
    pen.ring({0, 1.62, 0}, 0.12, {1, 0, 0});
    for (const double side : {-1, 1}) {
        const double reach = side * swing * std::min(spec.stride, 1.0) / 2;
        pen.line({{0, 0.9, 0}, {side * 0.08, 0.48, reach / 2 + 0.08}, {side * spec.stance / 2, 0, reach}});
        pen.line({{0, 1.45, 0}, {side * 0.22, 1.15, -reach / 3}, {side * 0.22, 0.88, -reach / 2}});
    }
}

void drawAnimal(const Pen& pen, const ActorSpec& spec, double swing)
{
    const double half = spec.length / 2;
    const double back = 0.75 * spec.length;
    pen.line({{0, 1.3 * back, -1.6 * half},
              {0, back, -half},
              {0, back, half},
              {0, 1.4 * back, 1.4 * half},
              {0, 1.25 * back, 1.9 * half}});
    for (const dvec2 leg : {dvec2(-1, -1), dvec2(1, -1), dvec2(-1, 1), dvec2(1, 1)}) {
        pen.line({{0, back, leg.y * half},
                  {leg.x * spec.stance / 2, 0, leg.y * half + leg.x * leg.y * swing * spec.stride / 3}});
    }
}

void drawWheels(const Pen& pen, const ActorSpec& spec)
{
    const double radius = std::clamp(spec.tool()->wheelRadius, 0.1, 1.0);
    if (spec.type == ActorType::Wheel) {
        pen.ring({0, radius, 0}, radius, {0, 0, 1});
        return;
    }
    std::vector<dvec3> chassis;
    for (const dvec2 corner : {dvec2(-1, -1), dvec2(1, -1), dvec2(1, 1), dvec2(-1, 1), dvec2(-1, -1)}) {
        chassis.emplace_back(corner.x * spec.stance / 2, radius, corner.y * spec.length / 2);
        pen.ring(chassis.back(), radius, {0, 0, 1});
    }
    pen.line(chassis);
}

void drawFigure(const Pen& pen, const ActorSpec& spec, const PathStop& body)
{
    const double swing = std::cos(std::numbers::pi * body.distance / spec.stride);
    if (spec.type == ActorType::Walker || spec.type == ActorType::Crowd) {
        drawPerson(pen, spec, swing);
    } else if (spec.type == ActorType::Animal) {
        drawAnimal(pen, spec, swing);
    } else if (spec.type == ActorType::Wheel || spec.type == ActorType::Vehicle) {
        drawWheels(pen, spec);
    }
}

/// Grains fly from where a contact landed, the higher the deeper it sank.
void drawSpray(Overlay& overlay, const Press& press, const HeightField& field, double age)
{
    const Contact& contact = press.contact;
    const bool isSnow = press.material < Material::DrySand;
    const glm::vec4 color(isSnow ? vec3(1) : vec3(0.55F, 0.45F, 0.32F), 0.8 * (1 - age / sprayLife));
    const ivec2 place(glm::i64vec2(contact.position * 1000.0));
    for (std::uint32_t grain = 0; grain < (contact.tool->kind == BrushKind::Roll ? 1 : 4); ++grain) {
        const auto random = [&](std::uint32_t which) { return randomAt(place, 3 * grain + which); };
        const dvec2 outward =
            rightOf(contact.heading) * (2.0 * random(0) - 1) + contact.heading * (0.8 * random(1));
        const dvec3 velocity =
            dvec3(outward.x, 0.8 + random(2), outward.y) * std::sqrt(2 * gravity * press.sinkage);
        const auto at = [&](double time) {
            return field.pointAt(contact.position) + velocity * time - dvec3(0, gravity * time * time / 2, 0);
        };
        if (at(age).y > at(0).y) {
            overlay.push_back({{at(age), at(age + 0.012)}, color});
        }
    }
}

} // namespace

Overlay figuresOf(const Simulation& simulation, const HeightField& field)
{
    Overlay overlay;
    const double now = simulation.time();
    for (const Cast::Role& role : simulation.cast().roles()) {
        for (const Actor& actor : role.actors) {
            if (overlay.size() > mostLines) {
                return overlay;
            }
            if (const std::optional<PathStop> body = actor.poseAt(now); body) {
                drawFigure({overlay, field, *body}, *role.spec, *body);
            }
            const std::span<const TimedContact> landed = actor.landedBetween(now - sprayLife, now);
            for (const TimedContact& timed : landed.last(std::min<std::size_t>(landed.size(), 200))) {
                if (!timed.contact.restores) {
                    drawSpray(overlay, simulation.pressOf(timed.contact), field, now - timed.start);
                }
            }
        }
    }
    return overlay;
}

} // namespace imprint

#include "renderer/scene/camera.h"

namespace imprint {

Camera Camera::at(const Viewpoint& viewpoint, const HeightField& field)
{
    return {field.pointAt({viewpoint.x, viewpoint.z}) + dvec3(0, viewpoint.height, 0), viewpoint.heading,
            viewpoint.pitch, viewpoint.distance};
}

Viewpoint Camera::viewpoint(const HeightField& field) const
{
    return {target.x, target.z, target.y - field.heightAt(planar(target)), heading, pitch, distance};
}

glm::dmat4 Camera::viewProjection(double aspect) const
{
    constexpr double nearPlane = 0.01; // m
    return glm::transpose(glm::dmat4(glm::dvec4(right() / (tanHalfView * aspect), 0),
                                     glm::dvec4(-up() / tanHalfView, 0), glm::dvec4(0, 0, 0, nearPlane),
                                     glm::dvec4(forward(), 0)));
}

Ray Camera::rayThrough(dvec2 screen, double aspect) const
{
    return {eye(), glm::normalize(forward() + (right() * screen.x * aspect - up() * screen.y) * tanHalfView)};
}

} // namespace imprint

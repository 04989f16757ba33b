#include "app/viewport/navigation.h"

namespace imprint {
namespace {

constexpr double nearest = 0.1; // m
constexpr double farthest = 1e7;

} // namespace

Camera orbited(Camera camera, dvec2 degrees)
{
    camera.heading = std::fmod(camera.heading + degrees.x, 360);
    camera.pitch = std::clamp(camera.pitch + degrees.y, Viewpoint::pitchRange.min, Viewpoint::pitchRange.max);
    return camera;
}

Camera turned(const Camera& camera, dvec2 degrees)
{
    Camera moved = orbited(camera, degrees);
    moved.target = camera.eye() + moved.forward() * moved.distance;
    return moved;
}

Camera panned(Camera camera, dvec2 motion, double depth)
{
    camera.target += (camera.up() * motion.y - camera.right() * motion.x) * Camera::tanHalfView * depth;
    return camera;
}

Camera zoomed(Camera camera, const dvec3& pivot, double factor)
{
    const double distance = glm::distance(camera.eye(), pivot);
    factor = std::clamp(factor, std::min(nearest / distance, 1.0), std::max(farthest / distance, 1.0));
    const dvec3 eye = pivot + (camera.eye() - pivot) * factor;
    camera.distance = std::clamp(camera.distance * factor, nearest, farthest);
    camera.target = eye + camera.forward() * camera.distance;
    return camera;
}

Camera aboveGround(Camera camera, const HeightField& field)
{
    if (field.isSolidAt(planar(camera.eye()))) {
        camera.target.y += std::max(field.heightAt(planar(camera.eye())) + nearest / 2 - camera.eye().y, 0.0);
    }
    return camera;
}

Camera retargeted(Camera camera, const HeightField& field)
{
    const dvec3 eye = camera.eye();
    if (const std::optional<dvec3> seen = field.pick({eye, camera.forward()})) {
        camera.distance = std::clamp(glm::distance(eye, *seen), nearest, farthest);
        camera.target = eye + camera.forward() * camera.distance;
    }
    return camera;
}

} // namespace imprint

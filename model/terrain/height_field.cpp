#include "model/terrain/height_field.h"

#include "model/core/bisect.h"

namespace imprint {
namespace {

/// Three rows of heights around one; at the border the outer row repeats.
struct Rows {
    const float* north;
    const float* middle;
    const float* south;
    vec2 scale; // turns Horn's sums over two cells into rise over run

    Rows(const HeightField& field, int y)
        : north(&field.heights.clamped(0, y - 1)),
          middle(&field.heights(0, y)),
          south(&field.heights.clamped(0, y + 1)),
          scale(0.125 / field.frame.cell())
    {
        scale.y *= north == middle || south == middle ? 2.0F : 1.0F;
    }

    vec2 horn(int west, int x, int east) const
    {
        const float eastward =
            (north[east] - north[west]) + 2 * (middle[east] - middle[west]) + (south[east] - south[west]);
        const float southward =
            (south[west] - north[west]) + 2 * (south[x] - north[x]) + (south[east] - north[east]);
        return {eastward * scale.x * (east - west == 2 ? 1.0F : 2.0F), southward * scale.y};
    }
};

/// atan in degrees, within 0.001° (Abramowitz and Stegun 4.4.47). Unlike std::atan, it vectorises.
float degreesOf(vec2 gradient)
{
    const float rise = std::sqrt(gradient.x * gradient.x + gradient.y * gradient.y);
    const float t = std::min(rise, 1.0F) / std::max(rise, 1.0F);
    const float s = t * t;
    const float angle = glm::degrees(
        t * (0.9998660F + s * (-0.3302995F + s * (0.1801410F + s * (-0.0851330F + s * 0.0208351F)))));
    return rise > 1 ? 90 - angle : angle;
}

/// The distances along `ray` between which it is over the frame; empty if the first is not the smaller.
std::pair<double, double> spanOver(const GridFrame& frame, const Ray& ray)
{
    const dvec2 toMin = (frame.min - planar(ray.origin)) / planar(ray.direction);
    const dvec2 toMax = (frame.max - planar(ray.origin)) / planar(ray.direction);
    const dvec2 enter = glm::min(toMin, toMax);
    const dvec2 leave = glm::max(toMin, toMax);
    return {std::max({0.0, enter.x, enter.y}), std::min({1e7, leave.x, leave.y})};
}

} // namespace

bool HeightField::isSolidAt(dvec2 world) const
{
    const ivec2 sample = frame.nearestSample(world);
    return frame.contains(world) && (solid.empty() || solid(sample.x, sample.y) != 0);
}

Raster<float> HeightField::heightsOn(ivec2 size) const
{
    const dvec2 scale = dvec2(frame.size - 1) / dvec2(size - 1);
    return size == frame.size ? heights : Raster<float>::generate(size, [&](int x, int y) {
        return interpolate(heights, dvec2(x, y) * scale);
    });
}

Raster<std::uint8_t> HeightField::solidOn(ivec2 size) const
{
    const GridFrame other{frame.min, frame.max, size};
    return Raster<std::uint8_t>::generate(solid.empty() ? ivec2(0) : size, [&](int x, int y) {
        const ivec2 sample = frame.nearestSample(other.toWorld({x, y}));
        return solid(sample.x, sample.y);
    });
}

vec2 HeightField::gradient(int x, int y) const
{
    return Rows(*this, y).horn(std::max(x - 1, 0), x, std::min(x + 1, frame.size.x - 1));
}

Raster<float> HeightField::slopes(Region region) const
{
    Raster<float> degrees(region.size);
    const int left = region.origin.x;
    const int right = left + region.size.x - 1;
    for (int y = 0; y < region.size.y; ++y) {
        const Rows rows(*this, region.origin.y + y);
        float* __restrict out = degrees.row(y).data();
        for (int x = left + 1; x < right; ++x) {
            out[x - left] = degreesOf(rows.horn(x - 1, x, x + 1));
        }
        for (const int x : {left, right}) { // these two may be on the border
            out[x - left] = degreesOf(gradient(x, region.origin.y + y));
        }
    }
    return degrees;
}

std::optional<dvec3> HeightField::pick(const Ray& ray) const
{
    const auto isAbove = [&](double distance) {
        return ray.at(distance).y > heightAt(planar(ray.at(distance)));
    };
    const auto [enter, leave] = spanOver(frame, ray);
    const double stride = 0.5 / glm::length(planar(ray.direction) / frame.cell()); // half a cell
    bool wasAbove = enter < leave && isAbove(enter);
    for (double from = enter, to = enter; from < leave; from = to) {
        to = std::min(from + stride, leave);
        const bool above = isAbove(to);
        if (wasAbove && !above) {
            const double after = bisect(from, to, 1e-6, std::not_fn(isAbove));
            if (isSolidAt(planar(ray.at(after)))) {
                return pointAt(planar(ray.at(after)));
            }
        }
        wasAbove = above;
    }
    return std::nullopt;
}

} // namespace imprint

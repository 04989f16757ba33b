#pragma once

#include "model/core/math.h"
#include "model/core/parallel.h"

#include <span>
#include <vector>

namespace imprint {

inline std::size_t area(ivec2 size)
{
    return static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y);
}

/// A dense grid in row order. Row 0 is north, or the top of an image.
template <class T>
class Raster {
public:
    Raster() = default;
    explicit Raster(ivec2 size, const T& fill = T{}) : m_size(size), m_values(area(size), fill) {}

    /// Fills each cell with `value(x, y)`, on all cores.
    template <class Value>
    static Raster generate(ivec2 size, const Value& value, const Progress& progress = {})
    {
        Raster raster(size);
        const auto fillRow = [&](int y) {
            const std::span<T> out = raster.row(y);
            for (int x = 0; x < size.x; ++x) {
                out[x] = value(x, y);
            }
        };
        parallelFor(size.y, fillRow, progress);
        return raster;
    }

    ivec2 size() const { return m_size; }
    int width() const { return m_size.x; }
    int height() const { return m_size.y; }
    bool empty() const { return m_values.empty(); }

    T& operator()(int x, int y) { return m_values[area({m_size.x, y}) + x]; }
    const T& operator()(int x, int y) const { return m_values[area({m_size.x, y}) + x]; }
    const T& clamped(int x, int y) const
    {
        return (*this)(std::clamp(x, 0, m_size.x - 1), std::clamp(y, 0, m_size.y - 1));
    }

    std::span<T> row(int y) { return values().subspan(area({m_size.x, y}), m_size.x); }
    std::span<const T> row(int y) const { return values().subspan(area({m_size.x, y}), m_size.x); }
    std::span<T> values() { return m_values; }
    std::span<const T> values() const { return m_values; }

    bool operator==(const Raster&) const = default;

private:
    ivec2 m_size{0};
    std::vector<T> m_values;
};

/// Interpolates `sample(x, y)` between the four whole positions around `at`.
template <class Sample>
auto bilinear(dvec2 at, const Sample& sample)
{
    const ivec2 low(glm::floor(at));
    const vec2 part(at - dvec2(low));
    const auto alongRow = [&](int y) {
        const auto left = sample(low.x, y);
        return left + (sample(low.x + 1, y) - left) * part.x;
    };
    const auto top = alongRow(low.y);
    return top + (alongRow(low.y + 1) - top) * part.y;
}

/// The value at `at`, in samples; the border continues outward.
inline float interpolate(const Raster<float>& raster, dvec2 at)
{
    return bilinear(glm::clamp(at, dvec2(0), dvec2(raster.size() - 1)),
                    [&](int x, int y) { return raster.clamped(x, y); });
}

} // namespace imprint

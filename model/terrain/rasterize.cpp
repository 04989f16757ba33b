#include "model/terrain/rasterize.h"

namespace imprint {
namespace {

constexpr int bandRows = 32;
constexpr std::size_t trianglesPerRun = 1 << 16;

// In cells. They keep rounding in the file from opening pinholes along seams and along the border.
constexpr float seamTolerance = 1e-3F;
constexpr float borderTolerance = 2e-2F;

float snapped(float coordinate, int size)
{
    const int nearest = roundPositive(std::max(coordinate, 0.0F));
    const float tolerance = nearest == 0 || nearest == size - 1 ? borderTolerance : seamTolerance;
    return std::abs(coordinate - static_cast<float>(nearest)) < tolerance ? static_cast<float>(nearest)
                                                                          : coordinate;
}

/// For values that are not below -1; std::ceil is a library call on baseline x86-64.
int ceiling(double value)
{
    const int whole = static_cast<int>(value);
    return whole + (value > whole ? 1 : 0);
}

void drawTriangle(dvec3 top, dvec3 middle, dvec3 bottom, int firstRow, int lastRow, Raster<float>& heights)
{
    const auto order = [](dvec3& a, dvec3& b) {
        if (b.z < a.z) {
            std::swap(a, b);
        }
    };
    order(top, middle);
    order(middle, bottom);
    order(top, middle);
    const dvec3 u = middle - top;
    const dvec3 v = bottom - top;
    const double doubleArea = u.x * v.z - u.z * v.x;
    if (doubleArea == 0) {
        return; // a wall; the faces that it joins give the height
    }
    const dvec2 gradient = dvec2(u.y * v.z - v.y * u.z, v.y * u.x - u.y * v.x) * (1 / doubleArea);
    const double lowest = std::min({top.y, middle.y, bottom.y});
    const double highest = std::max({top.y, middle.y, bottom.y});
    const auto columnOn = [](const dvec3& from, const dvec3& to, double row) {
        return to.z == from.z ? from.x : from.x + (to.x - from.x) * (row - from.z) / (to.z - from.z);
    };
    lastRow = std::min(lastRow, static_cast<int>(bottom.z));
    for (int y = std::max(firstRow, ceiling(top.z)); y <= lastRow; ++y) {
        const double longSide = columnOn(top, bottom, y);
        const double shortSide = y < middle.z ? columnOn(top, middle, y) : columnOn(middle, bottom, y);
        const int first = std::max(0, ceiling(std::min(longSide, shortSide) - seamTolerance));
        const int last =
            std::min(heights.width() - 1, static_cast<int>(std::max(longSide, shortSide) + seamTolerance));
        const double rowStart = top.y + gradient.y * (y - top.z);
        float* const row = heights.row(y).data();
        for (int x = first; x <= last; ++x) {
            const double height = std::min(std::max(rowStart + gradient.x * (x - top.x), lowest), highest);
            row[x] = std::max(row[x], static_cast<float>(height));
        }
    }
}

} // namespace

Raster<float> rasterizeTop(std::vector<vec3> vertices, std::span<const Triangle> triangles, ivec2 size,
                           const Progress& progress)
{
    parallelRuns(vertices.size(), trianglesPerRun, [&](std::size_t begin, std::size_t end) {
        for (vec3& vertex : std::span(vertices).subspan(begin, end - begin)) {
            vertex = {snapped(vertex.x, size.x), vertex.y, snapped(vertex.z, size.y)};
        }
    });

    // Each band of rows has one owner, so no two threads write the same sample.
    const int bandCount = (size.y + bandRows - 1) / bandRows;
    Raster<std::vector<unsigned>> bins(
        {bandCount, static_cast<int>(runCount(triangles.size(), trianglesPerRun))});
    const auto sortIntoBands = [&](std::size_t begin, std::size_t end) {
        const std::span<std::vector<unsigned>> bands = bins.row(static_cast<int>(begin / trianglesPerRun));
        for (std::size_t index = begin; index < end; ++index) {
            const Triangle corners = triangles[index];
            const auto [north, south] =
                std::minmax({vertices[corners.x].z, vertices[corners.y].z, vertices[corners.z].z});
            const int firstRow = std::max(ceiling(north), 0);
            const int lastRow = std::min(static_cast<int>(south), size.y - 1);
            for (int band = firstRow / bandRows; firstRow <= lastRow && band <= lastRow / bandRows; ++band) {
                bands[band].push_back(static_cast<unsigned>(index));
            }
        }
    };
    parallelRuns(triangles.size(), trianglesPerRun, sortIntoBands, progress.slice(0, 0.2));

    Raster<float> heights(size, -std::numeric_limits<float>::infinity());
    const auto drawBand = [&](int band) {
        const int lastRow = std::min((band + 1) * bandRows, size.y) - 1;
        for (int run = 0; run < bins.height(); ++run) {
            for (const unsigned index : bins(band, run)) {
                const Triangle corners = triangles[index];
                drawTriangle(vertices[corners.x], vertices[corners.y], vertices[corners.z], band * bandRows,
                             lastRow, heights);
            }
        }
    };
    parallelFor(bandCount, drawBand, progress.slice(0.2, 1));
    return heights;
}

} // namespace imprint

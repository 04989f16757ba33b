#pragma once

#include "renderer/simulation/ground_capture.h"
#include "renderer/simulation/simulation.h"
#include "tests/support/fixtures.h"

namespace imprint::testing {

/// A headless device, and short ways to simulate on it.
class GroundRig {
public:
    Gpu& gpu() { return m_gpu; }

    /// 2 m around the origin, unless told otherwise.
    Raster<float> read(Simulation& simulation, const CaptureWindow& window = {{0, 0}, 0.01, 200})
    {
        return GroundCapture(m_gpu, simulation.ground()).read(window);
    }

    Raster<float> after(double seconds, const Project& project, dvec2 center = {0, 0})
    {
        Simulation simulation(m_gpu, project);
        simulation.runTo(seconds);
        return read(simulation, {center, 0.01, 200});
    }

    Raster<float> after(double seconds, const GroundMaterial& ground, const std::string& actors,
                        dvec2 center = {0, 0})
    {
        return after(seconds, levelGround(ground, actors), center);
    }

    static Project levelGround(const GroundMaterial& ground, const std::string& actors)
    {
        Project project;
        project.ground = ground;
        project.take = takeOf(actors);
        return project;
    }

private:
    HeadlessDevice m_device;
    Gpu m_gpu{m_device.device()};
};

inline double deepest(const Raster<float>& heights)
{
    return -std::ranges::min(heights.values());
}

inline double largestDifference(const Raster<float>& a, const Raster<float>& b, double scaleOfB = 1)
{
    double largest = 0;
    for (std::size_t i = 0; i < a.values().size(); ++i) {
        largest = std::max(largest, std::abs(a.values()[i] - scaleOfB * b.values()[i]));
    }
    return largest;
}

inline std::string walkerJson(dvec2 from, dvec2 to)
{
    return fmt::format(R"({{"type": "walker", "speed": 1.5, "path": [[{}, {}], [{}, {}]]}})", from.x, from.y,
                       to.x, to.y);
}

} // namespace imprint::testing

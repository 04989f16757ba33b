#pragma once

#include "model/water/water_material.h"

#include <array>

namespace imprint {

/// Waves that the wind raises, on top of the ripples: a few sines that travel as deep water has them do.
class WindWaves {
public:
    static constexpr int count = 10;
    /// In shallower water, in m, they die away.
    static constexpr double fullDepth = 0.6;

    struct Wave {
        dvec2 number{0}; // rad/m
        double amplitude = 0;
        double frequency = 0; // rad/s
        double offset = 0;

        double phaseAt(dvec2 world, double time) const
        {
            return glm::dot(number, world) - frequency * time + offset;
        }
    };

    explicit WindWaves(const WaterMaterial& water);

    /// The longest first; none in still air.
    const std::vector<Wave>& waves() const { return m_waves; }
    double heightAt(dvec2 world, double depth, double time) const;

private:
    std::vector<Wave> m_waves;
};

} // namespace imprint

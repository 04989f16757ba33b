#pragma once

#include "model/project/ground_response.h"

#include <cstdint>

namespace imprint {

// What the ground's passes read, for the preview and for exports alike.

/// Mirrors Material in field.glsl, which explains its members.
struct KernelMaterial {
    float rate;
    float noise;
    float displacedShare;
    float wetness;
    float repose;
    float cohesion;
    float gain;
    float unused;
};

KernelMaterial kernelMaterial(const GroundMaterial& material, double gain = 1);

/// The cells, from `first` to `last`, that a press can change or that `margin` m around them holds.
struct CellRange {
    glm::i64vec2 first;
    glm::i64vec2 last;

    CellRange(const Press& press, double cell, double margin);
};

/// Mirrors Contact in contact_pass.glsl, which explains its members.
struct KernelContact {
    ivec2 cell;
    vec2 inCell;
    vec2 across;
    vec2 along;
    vec2 halfPatch;
    vec2 perMetre;
    ivec2 texels;
    std::int32_t firstTexel;
    std::int32_t treadTool;
    std::int32_t mode;
    std::int32_t material;
    float heading;
    float rolled;
    float sinkage;
    float thickness;
    float upright;
    float pitch;
    float push;
    float bermWidth;
    float volumeScale;
    float weightScale;
    std::uint32_t pressedVolume;
    std::uint32_t bermWeights;
};

/// All but its `firstTexel` and `treadTool`. No cell is farther than `peak` m from the undisturbed surface.
KernelContact kernelContact(const Press& press, double cell, double peak);

} // namespace imprint

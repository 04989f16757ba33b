// The field as every compute pass sees it. GroundField::bindTo() fills the first two bindings.
#extension GL_EXT_control_flow_attributes : require

#include "common/cell.glsl"
#include "common/constants.glsl"
#include "common/ground_maths.glsl"
#include "common/pages.glsl"

struct Material {
    float rate; // of recovery, 1/s
    float noise;
    float displacedShare;
    float wetness;
    float repose;   // rise over run
    float cohesion; // m
    float gain;     // for ground_rebase.comp
    float unused;
};

layout(binding = 0, rgba32ui) uniform uimage2D cells;
layout(binding = 1) uniform Materials
{
    Material materials[materialCount];
};

struct FieldState {
    int step;
    int epoch; // when the materials last changed; every height was brought up to date then
    float snowfall;
    float cellSize;
};

#ifdef PLAIN
// All of an engine's ground passes share these. The texture's side is a power of two, and it wraps.
CONSTANTS Constants
{
    FieldState field;
    ivec2 firstCell;   // of the dispatch
    uint pressing;     // a bit for each contact
    uint wipes;        // 1 to level the cells first
    float heightRange; // m that 1 stands for in the view
};

ivec2 texelOf(ivec2 position)
{
    return position & (imageSize(cells) - 1);
}
#endif

Recovery recoveryOf(Cell cell, ivec2 position, FieldState field)
{
    Material material = materials[cell.material];
    return Recovery(material.rate * recoveryPace(position, material.noise), field.snowfall);
}

// The cell's height and marks as they are now. Its stamp stays.
Cell recovered(Cell cell, ivec2 position, FieldState field)
{
    float seconds = float(field.step - max(cell.stamp, field.epoch)) * stepSeconds;
    vec2 now = recover(cell.height, seconds, recoveryOf(cell, position, field));
    cell.height = now.x;
    cell.marks *= now.y;
    cell.held = cell.held && cell.stamp == field.step;
    return cell;
}

// Loose material, `thickness` of it, has slid over the cell or off it.
Cell covered(Cell cell, float thickness)
{
    cell.tread = thickness > 5e-4 ? 0 : cell.tread;
    cell.marks.xz *= max(1.0 - thickness / 0.01, 0.0);
    return cell;
}

// Only cells that moved are written, so that what happens nearby never rounds a cell's recovery.
void storeMoved(ivec2 texel, Cell cell, FieldState field)
{
    cell.stamp = field.step;
    imageStore(cells, texel, packCell(cell));
}

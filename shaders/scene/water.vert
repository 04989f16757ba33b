#version 450
#include "scene/frame.glsl"
#include "scene/patches.glsl"
#include "scene/water.glsl"

layout(location = 0) out vec3 position;
layout(location = 1) out float depth;

void main()
{
    vec2 planar =
        patchVertex(water.cellSize, water.eyeOffset, water.clearance, water.lastSample - water.eyeSample) *
            water.cellSize -
        water.eyeOffset;
    float level = stillAt(planar).x;
    depth = level - terrainHeight(clamp(eyeToGrid(planar), vec2(-frame.eyeSample),
                                        vec2(frame.lastSample - frame.eyeSample)));
    float spacing = 0.35 * length(vec3(planar, water.clearance)) / float(frame.patchQuads);
    float height = windAt(planar, spacing, depth).x +
                   ripplesAt(planar, mostRipplePatches).x * (1.0 - smoothstep(0.3, 1.2, spacing));
    position = vec3(planar.x, level + height, planar.y);
    gl_Position = frame.viewProjection * vec4(position, 1.0);
}

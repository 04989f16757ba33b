#version 450
#include "scene/frame.glsl"
#include "scene/prints.glsl"

// After frame.glsl, which it uses.
#include "scene/patches.glsl"

layout(location = 0) out vec3 position;
layout(location = 1) out vec4 onMesh;

void main()
{
    vec2 grid = patchVertex(frame.cellSize, frame.eyeOffset, frame.clearance,
                            vec2(frame.lastSample - frame.eyeSample));
    vec2 planar = gridToEye(grid);
    float displaced =
        1.0 - smoothstep(0.5 * frame.printsReach, frame.printsReach, length(vec3(planar, frame.clearance)));
    position = vec3(planar.x, terrainHeight(grid) + frame.printHeights * displaced * printAt(planar).height,
                    planar.y);
    onMesh = vec4(0.0);
    gl_Position = frame.viewProjection * vec4(position, 1.0);
}

#version 450
// Two triangles over the terrain's rectangle, at the water level.
#include "scene/frame.glsl"

layout(location = 0) out vec3 position;

const ivec2 corners[6] = {{0, 0}, {0, 1}, {1, 0}, {1, 0}, {0, 1}, {1, 1}};

void main()
{
    vec2 planar = gridToEye(vec2(corners[gl_VertexIndex] * frame.lastSample - frame.eyeSample));
    position = vec3(planar.x, frame.waterLevel, planar.y);
    gl_Position = frame.viewProjection * vec4(position, 1.0);
}

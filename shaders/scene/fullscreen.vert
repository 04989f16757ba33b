#version 450
// One triangle over the whole target, at the far plane.

layout(location = 0) out vec2 screen; // -1 to 1, y down

void main()
{
    screen = vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1) * 4.0 - 1.0;
    gl_Position = vec4(screen, 0.0, 1.0);
}

#version 450
// A bright core with a dark edge shows on snow and on rock alike.

layout(location = 0) in float pixelsAcross;
layout(location = 1) in vec4 lineColor;
layout(location = 0) out vec4 color;

void main()
{
    float core = 1.0 - smoothstep(0.5, 1.4, abs(pixelsAcross));
    float edge = 0.55 * (1.0 - smoothstep(1.5, 2.5, abs(pixelsAcross)));
    color = vec4(lineColor.rgb * core, max(core, edge)) * lineColor.a;
}

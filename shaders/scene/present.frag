#version 450
// Stretches the part of the scene's picture that was drawn over the window.

layout(binding = 0) uniform sampler2D picture;
layout(push_constant) uniform Constants
{
    vec2 windowSize;
    vec2 drawnShare;
    vec2 lastTexel; // keeps the filter off what was not drawn
};

layout(location = 0) in vec2 screen;
layout(location = 0) out vec4 color;

void main()
{
    color = textureLod(picture, min((screen * 0.5 + 0.5) * drawnShare, lastTexel), 0.0);
}

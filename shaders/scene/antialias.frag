#version 450
// Smooths the steps of sharp edges, by blending along them (after Lottes, "FXAA", 2009).

layout(binding = 15) uniform sampler2D picture;
layout(location = 0) in vec2 screen;
layout(location = 0) out vec4 color;

vec3 colorAt(vec2 pixels)
{
    return textureLod(picture, screen * 0.5 + 0.5 + pixels / vec2(textureSize(picture, 0)), 0.0).rgb;
}

float brightness(vec3 shown)
{
    return dot(shown, vec3(0.3, 0.59, 0.11));
}

void main()
{
    vec3 own = texelFetch(picture, ivec2(gl_FragCoord.xy), 0).rgb;
    vec4 corners = vec4(brightness(colorAt(vec2(-0.5, -0.5))), brightness(colorAt(vec2(0.5, -0.5))),
                        brightness(colorAt(vec2(-0.5, 0.5))), brightness(colorAt(vec2(0.5, 0.5))));
    float darkest = min(min(min(corners.x, corners.y), min(corners.z, corners.w)), brightness(own));
    float lightest = max(max(max(corners.x, corners.y), max(corners.z, corners.w)), brightness(own));

    vec2 along = normalize(
        vec2(dot(corners, vec4(-1.0, -1.0, 1.0, 1.0)), dot(corners, vec4(1.0, -1.0, 1.0, -1.0))) + 1e-6);
    vec2 far = clamp(along / (4.0 * min(abs(along.x), abs(along.y)) + 1e-3), -2.0, 2.0) * 1.5;
    vec3 near = (colorAt(0.5 * along) + colorAt(-0.5 * along)) / 2.0;
    vec3 wide = near / 2.0 + (colorAt(far) + colorAt(-far)) / 4.0;
    vec3 blended =
        brightness(wide) < darkest || brightness(wide) > lightest ? near : wide;      // or it left the edge
    color = vec4(mix(own, blended, smoothstep(0.04, 0.09, lightest - darkest)), 1.0); // textures stay sharp
}

#version 450
// Planks, painted dark up to the waterline at which the body should float.
#include "scene/frame.glsl"
#include "scene/light.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 local;
layout(location = 3) flat in vec4 look;
layout(location = 0) out vec4 color;

void main()
{
    vec3 facing = normalize(normal + 1e-9);
    facing *= dot(facing, cross(dFdy(position), dFdx(position))) < 0.0
                  ? -1.0
                  : 1.0; // a mesh may be wound either way
    vec3 blur = fwidth(local.xyz) + 1e-5;
    float across = blur.y > 0.2 * max(blur.x, blur.z) ? local.y : local.x;
    float seam = 1.0 - smoothstep(0.0, 0.04 + length(blur), abs(fract(across) - 0.5));
    vec3 albedo = look.rgb * (1.0 - look.a * (0.45 * seam / (1.0 + 8.0 * length(blur)) +
                                              0.2 * fract(0.618 * floor(across + 0.5))));
    float edge = fwidth(local.w) + 1e-5;
    albedo = mix(albedo * vec3(0.55, 0.3, 0.28), albedo, smoothstep(-edge, edge, local.w));

    vec3 sun = sunColor() * surfaceAt(eyeToGrid(position.xz)).z;
    float highlight = pow(max(dot(facing, normalize(frame.toSun - normalize(position))), 0.0), 40.0);
    vec3 light =
        albedo * (1.5 * skyLight(facing) + sun * max(dot(facing, frame.toSun), 0.0)) + 0.12 * sun * highlight;
    color = vec4(toDisplay(throughHaze(light, length(position))), 1.0);
}

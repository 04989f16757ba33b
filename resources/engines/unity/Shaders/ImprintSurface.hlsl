// Written by Imprint; the next export replaces it.
// Reads the kernels' views at a point of Unity's world. It needs nothing of a render pipeline.
#ifndef IMPRINT_SURFACE_INCLUDED
#define IMPRINT_SURFACE_INCLUDED

#include "../kernels/ImprintLook.hlsl"

Texture2D _Prints;
SamplerState sampler_Prints;
Texture2D _Marks;
SamplerState sampler_Marks;
Texture2DArray _Ripples;
SamplerState sampler_Ripples;
float4 _Window; // in m: its west edge, its north edge along -Z, its side, and a cell; 0 before play
float _HeightRange; // m

struct Print
{
    float height; // m from the terrain
    float2 slope; // along X and Z
    float3 marks; // compaction, wetness, bare bed
};

struct Ripple
{
    float height; // m from the still level
    float2 slope;
    float foam;
};

// From 0 to 1 across the window, eastward and southward.
float2 inWindow(float2 xz)
{
    return (float2(xz.x, -xz.y) - _Window.xy) / max(_Window.z, 1e-6);
}

// 0 outside the window, and 1 once `margin` of its side within.
float windowFade(float2 xz, float margin)
{
    float2 toEdge = 0.5 - abs(inWindow(xz) - 0.5);
    return saturate(min(toEdge.x, toEdge.y) / margin);
}

// The ground's textures wrap, so a cell keeps its texel when the window moves.
Print printAt(float2 xz)
{
    float2 uv = float2(xz.x, -xz.y) / _Window.z;
    float fade = windowFade(xz, 0.08);
    float3 view = fade * _Prints.SampleLevel(sampler_Prints, uv, 0).xyz;
    Print print;
    print.height = _HeightRange * view.x;
    print.slope = float2(4, -4) * view.yz;
    print.marks = fade * _Marks.SampleLevel(sampler_Marks, uv, 0).xyz;
    return print;
}

// Where a line of sight meets the displaced ground. It meets the terrain at `xz`, and runs by `run` for each
// metre that it falls.
float2 displacedHit(float2 xz, float2 run)
{
    const int steps = 36;
    float fall = 1.5 * _HeightRange / steps;
    float height = 0.5 * _HeightRange; // above any berm
    float clearance = max(height - printAt(xz - run * height).height, 1e-6);
    [loop] for (int taken = 0; taken < steps; ++taken)
    {
        height -= fall;
        float next = height - printAt(xz - run * height).height;
        if (next <= 0)
        {
            height += fall * next / (next - clearance);
            break;
        }
        clearance = next;
    }
    return xz - run * height;
}

// How much sun the walls and berms let reach a point of a print, judged by one look toward it.
float sunAmongPrints(float2 xz, float height, float3 toSun)
{
    float depth = max(-height, 0);
    float rise = 0.6 * depth + 0.008;
    float wall = printAt(xz + toSun.xz * min(rise / max(toSun.y, 0.01), 0.2)).height;
    return 1 - smoothstep(0, 0.3 * depth + 0.004, wall - height - rise);
}

Ripple rippleAt(float2 xz)
{
    float2 uv = saturate(inWindow(xz));
    float fade = windowFade(xz, 0.01); // the view has faded its own edges
    float3 view = fade * _Ripples.SampleLevel(sampler_Ripples, float3(uv, 0), 0).xyz;
    Ripple ripple;
    ripple.height = fade * _Ripples.SampleLevel(sampler_Ripples, float3(uv, 4), 0).x;
    ripple.slope = float2(1, -1) * view.xy;
    ripple.foam = view.z;
    return ripple;
}

#endif

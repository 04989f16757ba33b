// Written by Imprint; the next export replaces it.
// Lies just over the terrain, and multiplies what the terrain drew by how much a print changes its light. So
// the terrain keeps its own material, and level ground shows no seam.
Shader "Imprint/@NAME@/Ground"
{
    Properties
    {
        [HideInInspector] _Prints("Prints", 2D) = "black" {}
        [HideInInspector] _Marks("Marks", 2D) = "black" {}
        [HideInInspector] _BaseMap("Mean colours", 2D) = "gray" {}
        [HideInInspector] _BaseMapArea("Their area", Vector) = (0, 0, 1, 1)
        [HideInInspector] _Window("Window", Vector) = (0, 0, 0, 0)
        [HideInInspector] _HeightRange("Height range", Float) = 0
        [HideInInspector] _Look("Look", Float) = 0
    }
    SubShader
    {
        PackageRequirements { "com.unity.render-pipelines.universal" }
        Tags { "RenderPipeline" = "UniversalPipeline" "Queue" = "Transparent-400" }
        Pass
        {
            Tags { "LightMode" = "UniversalForward" }
            Blend DstColor SrcColor // twice the product, so that it can brighten too
            ColorMask RGB
            ZWrite Off

            HLSLPROGRAM
            #pragma target 4.5
            #pragma vertex vert
            #pragma fragment frag
            #pragma multi_compile _ _MAIN_LIGHT_SHADOWS _MAIN_LIGHT_SHADOWS_CASCADE
            #include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Core.hlsl"
            #include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Lighting.hlsl"
            #include "ImprintSurface.hlsl"

            Texture2D _BaseMap;
            SamplerState sampler_BaseMap;
            float4 _BaseMapArea; // in m: its south-west corner and its size
            float _Look; // 0 colour, 1 normals too, from 2 displaced too

            struct Varyings
            {
                float4 positionCS : SV_POSITION;
                float4 lifted : TEXCOORD0; // in the world, and by how many metres
                float3 normal : TEXCOORD1;
            };

            Varyings vert(float3 position : POSITION, float3 normal : NORMAL)
            {
                // The mesh is in the world's axes. It has to clear the terrain's coarser levels of detail.
                float lift = 0.015 + 0.002 * distance(position, _WorldSpaceCameraPos);
                Varyings output;
                output.lifted = float4(position + float3(0, lift, 0), lift);
                output.positionCS = TransformWorldToHClip(output.lifted.xyz);
                output.normal = normal;
                return output;
            }

            float4 frag(Varyings input) : SV_Target
            {
                float3 level = normalize(input.normal);
                float3 sight = -GetWorldSpaceNormalizeViewDir(input.lifted.xyz);
                float2 run = sight.xz / max(-dot(sight, level) / level.y, 0.15);
                float2 xz = input.lifted.xz + run * input.lifted.w;
                float cellsPerPixel = length(fwidth(xz)) / _Window.w;
                float2 onBaseMap = (xz - _BaseMapArea.xy) / _BaseMapArea.zw;
                float3 albedo = max(_BaseMap.Sample(sampler_BaseMap, onBaseMap).rgb, 0.01);

                Light sun = GetMainLight();
                float3 sunlight =
                    sun.color * MainLightRealtimeShadow(TransformWorldToShadowCoord(input.lifted.xyz));
                float3 plain = albedo * (sunlight * saturate(dot(level, sun.direction)) + SampleSH(level));

                if (_Look >= 2)
                    xz = displacedHit(xz, run);
                Print print = printAt(xz);
                if (_Look >= 2)
                    sunlight *= sunAmongPrints(xz, print.height, sun.direction);
                // Prints have no mip levels, so their slopes fade out before they would flicker.
                float2 slope = saturate(_Look) * print.slope / (1 + 0.15 * cellsPerPixel);
                float3 normal = printedNormal(level, slope, float3(0, 0, 0), print.height);

                float3 direct = sunlight * saturate(dot(normal, sun.direction));
                float3 light = printedLight(albedo, print.height, direct, SampleSH(normal));
                float highlight = pow(saturate(dot(normal, normalize(sun.direction - sight))), 90);
                float3 printed = printedAlbedo(albedo, print.marks) * light +
                                 0.22 * printedGloss(albedo, print.marks, 1) * highlight * sunlight;
                return float4(saturate(0.5 * (printed + 1e-4) / (plain + 1e-4)), 1);
            }
            ENDHLSL
        }
    }
}

// Written by Imprint; the next export replaces it.
// Blends over the bed by the depth in its vertices, so it needs no depth or opaque texture.
Shader "Imprint/@NAME@/Water"
{
    Properties
    {
        _DeepColor("Colour of deep water", Color) = (0.11, 0.33, 0.36, 1)
        _Clarity("Clarity in m", Float) = 4
        [HideInInspector] _Ripples("Ripples", 2DArray) = "" {}
        [HideInInspector] _Window("Window", Vector) = (0, 0, 0, 0)
    }
    SubShader
    {
        PackageRequirements { "com.unity.render-pipelines.universal" }
        Tags { "RenderPipeline" = "UniversalPipeline" "Queue" = "Transparent-300" }
        Pass
        {
            Tags { "LightMode" = "UniversalForward" }
            Blend SrcAlpha OneMinusSrcAlpha
            ColorMask RGB
            ZWrite Off

            HLSLPROGRAM
            #pragma target 4.5
            #pragma vertex vert
            #pragma fragment frag
            #pragma multi_compile _ _MAIN_LIGHT_SHADOWS _MAIN_LIGHT_SHADOWS_CASCADE
            #pragma multi_compile_fog
            #include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Core.hlsl"
            #include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Lighting.hlsl"
            #include "ImprintSurface.hlsl"

            float4 _DeepColor;
            float _Clarity;

            struct Varyings
            {
                float4 positionCS : SV_POSITION;
                float3 position : TEXCOORD0;
                float depth : TEXCOORD1; // m
            };

            // The mesh is in the world's axes.
            Varyings vert(float3 position : POSITION, float2 depth : TEXCOORD0)
            {
                Varyings output;
                output.position = position + float3(0, rippleAt(position.xz).height, 0);
                output.positionCS = TransformWorldToHClip(output.position);
                output.depth = depth.x;
                return output;
            }

            float4 frag(Varyings input) : SV_Target
            {
                Ripple ripple = rippleAt(input.position.xz);
                float3 normal = normalize(float3(-ripple.slope.x, 1, -ripple.slope.y));
                float3 sight = -GetWorldSpaceNormalizeViewDir(input.position);
                Light sun = GetMainLight();
                float3 sunlight =
                    sun.color * MainLightRealtimeShadow(TransformWorldToShadowCoord(input.position));
                float3 daylight = SampleSH(normal) + sunlight * saturate(dot(normal, sun.direction));

                // What comes up from below is a share of the bed's light, and light of the water's own.
                float slant = rsqrt(1 - (1 - sight.y * sight.y) / 1.777); // Snell's law, at 1.333
                float clarities = input.depth * (0.6 + slant) / _Clarity;
                float3 bedShares = absorbed(float3(1, 1, 1), clarities, float3(0, 0, 0), _DeepColor.rgb);
                float3 own = absorbed(float3(0, 0, 0), clarities, _DeepColor.rgb * daylight, _DeepColor.rgb);
                // A face that leans toward the sun or away from the eye lets more light in, which shows even
                // gentle ripples from above.
                float lean = dot(normal.xz, 2.2 * sun.direction.xz + 2.6 * sight.xz);
                float relief = exp(clamp(lean + 0.6 * lean * rsqrt(abs(lean) + 0.03), -0.9, 0.9));
                float bedShare = saturate(relief * (bedShares.r + bedShares.g + bedShares.b) / 3);
                float4 water = float4(relief * own, 1 - bedShare);

                float3 mirror = reflect(sight, normal);
                mirror.y = abs(mirror.y);
                float3 mirrored = SampleSH(mirror) + sunlight * sunGlint(mirror, sun.direction);
                water = lerp(water, float4(mirrored, 1), mirroredShare(sight, normal));
                water = lerp(water, float4(0.85 * daylight, 1), 0.9 * foamCover(ripple.foam, 0.5));

                float fog = ComputeFogFactor(TransformWorldToHClip(input.position).z);
                return float4(MixFog(water.rgb / water.a, fog), water.a * smoothstep(0, 0.05, input.depth));
            }
            ENDHLSL
        }
    }
}

// Written by Imprint; the next export replaces it.
using UnityEditor;
using UnityEngine;
using UnityEngine.Rendering;

namespace @NAMESPACE@
{
    public static class CheckKernels
    {
        const string Folder = "kernels/reference/";
        const float Tolerance = 0.001f; // m

        /// <summary>Plays the reference take on this GPU, and logs its largest gaps to the preview.</summary>
        [MenuItem("Tools/Imprint/Check the Kernels of @NAME@")]
        public static void Check()
        {
            var take = ExportFiles.ReadJson<ReferenceTake>(Folder + "take.json");
            ComputeShader[] shaders = ExportFiles.Kernels("");
            using (var kernels = ComputeKernels.ForGround(shaders, take.ground.side, wantsEightBits: false))
            {
                take.ground.Play(kernels, Read<Contact>("contacts"), Read<float>("profiles"));
                float[] cells = ReadBack(kernels["cells"], 0);
                Report("ground", take.ground.LargestGap(cells, Read<float>("ground_expected")));
            }
            using (var kernels = ComputeKernels.ForRipples(shaders, take.ripples))
            {
                int layer = take.ripples.Play(kernels, Read<float>("bed"));
                float[] heights = ReadBack(kernels["grids"], layer);
                Report("water", take.ripples.LargestGap(heights, Read<float>("water_expected")));
            }
        }

        static T[] Read<T>(string stem) where T : struct =>
            ExportFiles.Load<TextAsset>(Folder + stem + ".bytes").GetData<T>().ToArray();

        static float[] ReadBack(RenderTexture image, int layer)
        {
            AsyncGPUReadbackRequest request = AsyncGPUReadback.Request(image);
            request.WaitForCompletion();
            return request.GetData<float>(layer).ToArray();
        }

        static void Report(string surface, float gap)
        {
            string message = $"@NAME@: the {surface} is at most {1000 * gap:G2} mm from the preview.";
            if (gap <= Tolerance)
                Debug.Log(message);
            else
                Debug.LogError($"{message} It should be within {1000 * Tolerance} mm.");
        }
    }
}

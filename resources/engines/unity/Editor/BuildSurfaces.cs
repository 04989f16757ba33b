// Written by Imprint; the next export replaces it.
using System;
using UnityEditor;
using UnityEngine;
using UnityEngine.Rendering;

namespace @NAMESPACE@
{
    /// <summary>Makes the Ground and Water objects, and hands them the export's files.</summary>
    public static class BuildSurfaces
    {
        [Serializable]
        public class Manifest
        {
            public float flow_full_speed;
        }

        const int MostWaterQuads = 512; // along a side

        public static void Build(TerrainLayout layout, Terrain[] terrains)
        {
            RenderPipelineAsset pipeline = GraphicsSettings.currentRenderPipeline;
            if (pipeline == null || !pipeline.GetType().Name.Contains("Universal"))
            {
                Debug.LogWarning("Only the terrain was built: prints and water need URP.");
                return;
            }
            BuildGround(layout, terrains);
            if (ExportFiles.Load<Texture2D>($"water_level{layout.tiles[0].suffix}.exr") != null)
                BuildWater(layout);
        }

        static void BuildGround(TerrainLayout layout, Terrain[] terrains)
        {
            Ground ground = FindOrCreate<Ground>();
            ground.tiles = new TerrainTiles
            {
                terrains = terrains,
                baseMaps = ByTile(layout, "base_map", ".png")
            };
            ground.presets = ExportFiles.Load<TextAsset>("presets.json");
            ground.kernelValues = ExportFiles.Load<TextAsset>("kernels/kernels.json");
            ground.profiles = ExportFiles.Load<TextAsset>("kernels/profiles.bytes");
            ground.shaders = ExportFiles.Kernels("ground_");
        }

        static void BuildWater(TerrainLayout layout)
        {
            Water water = FindOrCreate<Water>();
            water.textures = new WaterTextures
            {
                levels = ByTile(layout, "water_level", ".exr"),
                depths = ByTile(layout, "water_depth", ".exr"),
                flows = ByTile(layout, "flow", ".png"),
                fullSpeed = ExportFiles.ReadJson<Manifest>("manifest.json").flow_full_speed,
                northWest = layout.tiles[0].position + layout.size.z * Vector3.forward,
                size = Mathf.Sqrt(layout.tiles.Length) * layout.size
            };
            water.presets = ExportFiles.Load<TextAsset>("presets.json");
            water.kernelValues = ExportFiles.Load<TextAsset>("kernels/kernels.json");
            water.shaders = ExportFiles.Kernels("ripple_");

            Mesh mesh = ExportFiles.LoadOrCreate("WaterMesh.asset", () => new Mesh());
            FillSurface(mesh, water.textures);
            water.GetComponent<MeshFilter>().sharedMesh = mesh;

            WaterPreset preset = ExportFiles.ReadJson<Presets>("presets.json").water[0];
            Material material = water.GetComponent<MeshRenderer>().sharedMaterial;
            ColorUtility.TryParseHtmlString(preset.color, out Color deepColor);
            material.SetColor("_DeepColor", deepColor);
            material.SetFloat("_Clarity", preset.clarity);
        }

        /// <summary>Covers the wet part of the map, and notes the depth in each vertex.</summary>
        static void FillSurface(Mesh mesh, WaterTextures textures)
        {
            WaterSpot[,] spots = textures.Read().Spots;
            int lastRow = spots.GetLength(0) - 1;
            int lastColumn = spots.GetLength(1) - 1;
            int stride = Mathf.CeilToInt(Mathf.Max(lastRow, lastColumn) / (float)MostWaterQuads);

            Func<int, int, Vector4> vertexAt = (east, north) =>
            {
                int column = Mathf.Min(east * stride, lastColumn);
                int row = Mathf.Max(lastRow - north * stride, 0);
                float x = textures.northWest.x + textures.size.x * column / lastColumn;
                float z = textures.northWest.z - textures.size.z * row / lastRow;
                return new Vector4(x, spots[row, column].Level, z, spots[row, column].Depth);
            };

            Func<int, int, bool> isWet = (east, north) =>
                vertexAt(east, north).w + vertexAt(east + 1, north).w + vertexAt(east, north + 1).w +
                vertexAt(east + 1, north + 1).w > 0;

            GridMesh.Fill(mesh, (lastColumn + stride - 1) / stride, (lastRow + stride - 1) / stride,
                          vertexAt, isWet);
        }

        static Texture2D[] ByTile(TerrainLayout layout, string stem, string ending) =>
            Array.ConvertAll(layout.tiles, tile => ExportFiles.Load<Texture2D>(stem + tile.suffix + ending));

        /// <summary>The scene's object with that component, wearing the shader of the same name.</summary>
        static T FindOrCreate<T>() where T : MonoBehaviour
        {
            string kind = typeof(T).Name;
            T surface = UnityEngine.Object.FindAnyObjectByType<T>(FindObjectsInactive.Include);
            if (surface == null)
            {
                surface = new GameObject("@NAME@ " + kind).AddComponent<T>();
                Undo.RegisterCreatedObjectUndo(surface.gameObject, "Build @NAME@");
            }
            var shader = ExportFiles.Load<Shader>($"Shaders/{kind}.shader");
            var renderer = surface.GetComponent<MeshRenderer>();
            renderer.sharedMaterial = ExportFiles.LoadOrCreate(kind + ".mat", () => new Material(shader));
            renderer.shadowCastingMode = ShadowCastingMode.Off;
            EditorUtility.SetDirty(surface);
            return surface;
        }
    }
}

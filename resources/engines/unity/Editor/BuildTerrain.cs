// Written by Imprint; the next export replaces it.
using System;
using System.IO;
using System.Linq;
using UnityEditor;
using UnityEditor.SceneManagement;
using UnityEngine;

namespace @NAMESPACE@
{
    public static class BuildTerrain
    {
        /// <summary>Makes the terrain, ground and water, or brings those it made before up to date.</summary>
        [MenuItem("Tools/Imprint/Build @NAME@")]
        public static void Build()
        {
            var layout = ExportFiles.ReadJson<TerrainLayout>("terrain.json");
            Terrain[] terrains = layout.tiles.Select(tile => BuildTile(layout, tile)).ToArray();
            BuildSurfaces.Build(layout, terrains);
            AssetDatabase.SaveAssets();
            EditorSceneManager.MarkSceneDirty(terrains[0].gameObject.scene);
        }

        static Terrain BuildTile(TerrainLayout layout, TerrainLayout.Tile tile)
        {
            // It has to be an asset first, or its alphamaps would not be saved.
            TerrainData data =
                ExportFiles.LoadOrCreate($"TerrainData{tile.suffix}.asset", () => new TerrainData());
            data.heightmapResolution = layout.heightResolution; // before the size, which it scales
            data.size = layout.size;
            data.alphamapResolution = layout.alphamapResolution;
            data.terrainLayers = layout.layers.Select(ExportFiles.Load<TerrainLayer>).ToArray();
            SetHeights(data, tile.suffix);
            SetHoles(data, tile.suffix);
            SetWeights(data, tile.suffix);

            Terrain terrain = Terrain.activeTerrains.FirstOrDefault(other => other.terrainData == data);
            if (terrain == null)
            {
                terrain = Terrain.CreateTerrainGameObject(data).GetComponent<Terrain>();
                terrain.name = "@NAME@" + tile.suffix;
                terrain.heightmapPixelError = 1; // a coarser terrain would rise through the prints
                Undo.RegisterCreatedObjectUndo(terrain.gameObject, "Build @NAME@");
            }
            terrain.transform.position = tile.position;
            terrain.allowAutoConnect = true;
            SetBlending(terrain, layout.heightTransition);
            return terrain;
        }

        static void SetHeights(TerrainData data, string suffix)
        {
            byte[] raw = File.ReadAllBytes(ExportFiles.PathOf($"height{suffix}.raw"));
            int side = data.heightmapResolution;
            var heights = new float[side, side];
            for (int i = 0; i < side * side; ++i)
                heights[i / side, i % side] = BitConverter.ToUInt16(raw, 2 * i) / 65536f;
            data.SetHeights(0, 0, heights);
        }

        static void SetHoles(TerrainData data, string suffix)
        {
            Texture2D holes = ExportFiles.LoadMap("holes" + suffix);
            Color32[] pixels = holes == null ? null : holes.GetPixels32();
            int side = data.holesResolution;
            var solid = new bool[side, side];
            for (int i = 0; i < side * side; ++i)
                solid[i / side, i % side] = pixels == null || pixels[i].r > 0;
            data.SetHoles(0, 0, solid);
        }

        static void SetWeights(TerrainData data, string suffix)
        {
            int side = data.alphamapResolution;
            var weights = new float[side, side, data.alphamapLayers];
            for (int layer = 0; layer < data.alphamapLayers; ++layer)
            {
                Color[] pixels = ExportFiles.LoadMap($"splat_{layer / 4}{suffix}").GetPixels();
                for (int i = 0; i < pixels.Length; ++i)
                    weights[i / side, i % side, layer] = pixels[i][layer % 4];
            }
            data.SetAlphamaps(0, 0, weights);
        }

        static void SetBlending(Terrain terrain, float transition)
        {
            Material material =
                ExportFiles.LoadOrCreate("Terrain.mat", () => new Material(terrain.materialTemplate));
            material.SetFloat("_EnableHeightBlend", transition > 0 ? 1 : 0);
            material.SetFloat("_HeightTransition", transition);
            if (transition > 0)
                material.EnableKeyword("_TERRAIN_BLEND_HEIGHT");
            else
                material.DisableKeyword("_TERRAIN_BLEND_HEIGHT");
            terrain.materialTemplate = material;
        }
    }
}

// Written by Imprint; the next export replaces it.
using System;
using System.IO;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace @NAMESPACE@
{
    public static class BuildTerrain
    {
        [Serializable]
        public class Tile
        {
            public string suffix;
            public Vector3 position;
        }

        [Serializable]
        public class Layout
        {
            public Vector3 size;
            public int heightResolution;
            public int alphamapResolution;
            public float heightTransition;
            public string[] layers;
            public Tile[] tiles;
        }

        /// <summary>Makes the terrain, or brings the one that it made before up to date.</summary>
        [MenuItem("Tools/Imprint/Build @NAME@")]
        public static void Build()
        {
            string layoutFile = AssetDatabase.GUIDToAssetPath("@GUID@");
            string folder = layoutFile.Substring(0, layoutFile.LastIndexOf('/') + 1);
            Layout layout = JsonUtility.FromJson<Layout>(File.ReadAllText(layoutFile));
            foreach (Tile tile in layout.tiles)
            {
                string assetFile = folder + "TerrainData" + tile.suffix + ".asset";
                TerrainData data = AssetDatabase.LoadAssetAtPath<TerrainData>(assetFile);
                if (data == null)
                {
                    data = new TerrainData();
                    AssetDatabase.CreateAsset(data, assetFile); // first, or its alphamaps would not be saved
                }
                data.heightmapResolution = layout.heightResolution; // before the size, which it scales
                data.size = layout.size;
                data.alphamapResolution = layout.alphamapResolution;
                data.terrainLayers = layout.layers.Select(file => AssetDatabase.LoadAssetAtPath<TerrainLayer>(folder + file)).ToArray();
                SetHeights(data, folder, tile.suffix);
                SetWeights(data, folder, tile.suffix);

                Terrain terrain = Terrain.activeTerrains.FirstOrDefault(other => other.terrainData == data);
                if (terrain == null)
                {
                    terrain = Terrain.CreateTerrainGameObject(data).GetComponent<Terrain>();
                    terrain.name = "@NAME@" + tile.suffix;
                    Undo.RegisterCreatedObjectUndo(terrain.gameObject, "Build Terrain");
                }
                terrain.transform.position = tile.position;
                terrain.allowAutoConnect = true;
                SetBlending(terrain, folder + "Terrain.mat", layout.heightTransition);
            }
            AssetDatabase.SaveAssets();
        }

        static void SetHeights(TerrainData data, string folder, string suffix)
        {
            byte[] raw = File.ReadAllBytes(folder + "height" + suffix + ".raw");
            int side = data.heightmapResolution;
            var heights = new float[side, side];
            for (int i = 0; i < side * side; ++i)
                heights[i / side, i % side] = BitConverter.ToUInt16(raw, 2 * i) / 65536f;
            data.SetHeights(0, 0, heights);

            Texture2D holes = AssetDatabase.LoadAssetAtPath<Texture2D>(folder + "holes" + suffix + ".png");
            Color32[] pixels = holes == null ? null : holes.GetPixels32();
            int cells = side - 1;
            var solid = new bool[cells, cells];
            for (int i = 0; i < cells * cells; ++i)
                solid[i / cells, i % cells] = pixels == null || pixels[i].r > 0;
            data.SetHoles(0, 0, solid);
        }

        static void SetWeights(TerrainData data, string folder, string suffix)
        {
            int side = data.alphamapResolution;
            var weights = new float[side, side, data.alphamapLayers];
            for (int layer = 0; layer < data.alphamapLayers; ++layer)
            {
                string file = folder + "splat_" + layer / 4 + suffix + ".png";
                Color32[] pixels = AssetDatabase.LoadAssetAtPath<Texture2D>(file).GetPixels32();
                for (int i = 0; i < pixels.Length; ++i)
                    weights[i / side, i % side, layer] = ((Color)pixels[i])[layer % 4];
            }
            data.SetAlphamaps(0, 0, weights);
        }

        static void SetBlending(Terrain terrain, string file, float transition)
        {
            Material material = AssetDatabase.LoadAssetAtPath<Material>(file);
            if (material == null)
            {
                material = new Material(terrain.materialTemplate);
                AssetDatabase.CreateAsset(material, file);
            }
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

// Written by Imprint; the next export replaces it.
using System;
using System.Linq;
using UnityEngine;

namespace @NAMESPACE@
{
    /// <summary>The export's terrains as one ground.</summary>
    [Serializable]
    public class TerrainTiles
    {
        const int MostQuads = 128; // along a side of a patch

        public Terrain[] terrains;
        public Texture2D[] baseMaps;

        /// <summary>The index of the tile under a point, or else of the nearest.</summary>
        public int IndexAt(Vector3 point)
        {
            int nearest = 0;
            for (int index = 1; index < terrains.Length; ++index)
            {
                if (Outside(terrains[index], point) < Outside(terrains[nearest], point))
                    nearest = index;
            }
            return nearest;
        }

        public bool Covers(Vector3 point) => Outside(terrains[IndexAt(point)], point) <= 0;

        public float HeightAt(Vector3 point)
        {
            Terrain terrain = terrains[IndexAt(point)];
            return terrain.GetPosition().y + terrain.SampleHeight(point);
        }

        public float[] LayerWeightsAt(Vector3 point)
        {
            Terrain terrain = terrains[IndexAt(point)];
            TerrainData data = terrain.terrainData;
            Vector3 local = point - terrain.GetPosition();
            int last = data.alphamapResolution - 1;
            int x = Mathf.RoundToInt(Mathf.Clamp01(local.x / data.size.x) * last);
            int z = Mathf.RoundToInt(Mathf.Clamp01(local.z / data.size.z) * last);
            return data.GetAlphamaps(x, z, 1, 1).Cast<float>().ToArray();
        }

        /// <summary>Lays a mesh over a square, with its vertices on those of the terrain.</summary>
        public void Drape(Mesh mesh, float west, float south, float side)
        {
            Vector3 origin = terrains[0].GetPosition();
            Vector3 spacing = terrains[0].terrainData.heightmapScale;
            float stepX = spacing.x * Mathf.CeilToInt(side / spacing.x / MostQuads);
            float stepZ = spacing.z * Mathf.CeilToInt(side / spacing.z / MostQuads);
            int firstColumn = Mathf.FloorToInt((west - origin.x) / stepX);
            int firstRow = Mathf.FloorToInt((south - origin.z) / stepZ);

            Func<float, float, Vector3> pointAt = (column, row) =>
                origin + new Vector3((firstColumn + column) * stepX, 0, (firstRow + row) * stepZ);

            Func<int, int, Vector4> vertexAt = (column, row) =>
            {
                Vector3 point = pointAt(column, row);
                return new Vector4(point.x, HeightAt(point), point.z, 0);
            };

            GridMesh.Fill(mesh, Mathf.CeilToInt(side / stepX) + 1, Mathf.CeilToInt(side / stepZ) + 1,
                          vertexAt, (column, row) => Covers(pointAt(column + 0.5f, row + 0.5f)));
        }

        /// <summary>In m, and negative inside.</summary>
        static float Outside(Terrain terrain, Vector3 point)
        {
            Vector3 local = point - terrain.GetPosition();
            Vector3 size = terrain.terrainData.size;
            return Mathf.Max(Mathf.Max(-local.x, local.x - size.x), Mathf.Max(-local.z, local.z - size.z));
        }
    }
}

// Written by Imprint; the next export replaces it.
using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.Rendering;

namespace @NAMESPACE@
{
    public static class GridMesh
    {
        /// <summary>
        /// Fills a mesh with the quads that are kept. Columns run east and rows north. A vertex's W goes
        /// into its first UV.
        /// </summary>
        public static void Fill(Mesh mesh, int columns, int rows, Func<int, int, Vector4> vertexAt,
                                Func<int, int, bool> keepsQuad)
        {
            var positions = new List<Vector3>();
            var uvs = new List<Vector2>();
            var triangles = new List<int>();
            var numbers = new int[columns + 1, rows + 1]; // from 1, so that 0 is a vertex not yet made

            Action<int, int> add = (column, row) =>
            {
                if (numbers[column, row] == 0)
                {
                    Vector4 vertex = vertexAt(column, row);
                    positions.Add(new Vector3(vertex.x, vertex.y, vertex.z));
                    uvs.Add(new Vector2(vertex.w, 0));
                    numbers[column, row] = positions.Count;
                }
                triangles.Add(numbers[column, row] - 1);
            };

            for (int row = 0; row < rows; ++row)
            {
                for (int column = 0; column < columns; ++column)
                {
                    if (!keepsQuad(column, row))
                        continue;
                    add(column, row);
                    add(column, row + 1);
                    add(column + 1, row + 1);
                    add(column, row);
                    add(column + 1, row + 1);
                    add(column + 1, row);
                }
            }
            mesh.Clear();
            mesh.indexFormat = IndexFormat.UInt32;
            mesh.SetVertices(positions);
            mesh.SetUVs(0, uvs);
            mesh.SetTriangles(triangles, 0);
            mesh.RecalculateNormals();
        }
    }
}

// Written by Imprint; the next export replaces it.
using System;
using UnityEngine;

namespace @NAMESPACE@
{
    /// <summary>All of terrain.json.</summary>
    [Serializable]
    public class TerrainLayout
    {
        [Serializable]
        public class Tile
        {
            public string suffix;
            public Vector3 position; // of its south-west corner
        }

        public Vector3 size; // of one tile
        public int heightResolution;
        public int alphamapResolution;
        public float heightTransition;
        public string[] layers;
        public Tile[] tiles; // row by row from the north-west
    }
}

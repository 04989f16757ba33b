// Written by Imprint; the next export replaces it.
using System;
using UnityEngine;

namespace @NAMESPACE@
{
    /// <summary>The export's maps of the still water. Tiles go row by row from the north-west.</summary>
    [Serializable]
    public class WaterTextures
    {
        public Texture2D[] levels;
        public Texture2D[] depths;
        [Tooltip("Empty where nothing flows.")]
        public Texture2D[] flows;
        [Tooltip("What 255 stands for in a flow map, in m/s.")]
        public float fullSpeed;
        public Vector3 northWest;
        [Tooltip("Of all tiles together.")]
        public Vector3 size;

        public WaterMap Read()
        {
            int tiles = Mathf.RoundToInt(Mathf.Sqrt(levels.Length));
            int width = levels[0].width;
            int height = levels[0].height;
            var map = new WaterMap(tiles * (width - 1) + 1, tiles * (height - 1) + 1,
                                   northWest.x, -northWest.z, size.x, size.z);
            for (int tile = 0; tile < levels.Length; ++tile)
            {
                Color[] level = levels[tile].GetPixels();
                Color[] depth = depths[tile].GetPixels();
                Color32[] flow = flows[tile] == null ? null : flows[tile].GetPixels32();
                int firstColumn = tile % tiles * (width - 1);
                int lastRow = (tile / tiles + 1) * (height - 1); // Unity's pixels start in the south
                for (int pixel = 0; pixel < level.Length; ++pixel)
                {
                    map.Spots[lastRow - pixel / width, firstColumn + pixel % width] = new WaterSpot
                    {
                        Level = level[pixel].r,
                        Depth = depth[pixel].r,
                        FlowX = flow == null ? 0 : SpeedOf(flow[pixel].r),
                        FlowZ = flow == null ? 0 : -SpeedOf(flow[pixel].g)
                    };
                }
            }
            return map;
        }

        float SpeedOf(byte channel) => (channel - 128) / 127f * fullSpeed;
    }
}

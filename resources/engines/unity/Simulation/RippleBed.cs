// Written by Imprint; the next export replaces it.
using System;

namespace @NAMESPACE@
{
    /// <summary>Layers 8 to 13 of the ripples' grids: what lies under one window of water.</summary>
    public class RippleBed
    {
        public const int FirstLayer = 8;
        public const double Gravity = 9.81;
        const int Weight = 0, Scale = 1, Depth = 2, Absorption = 3, FlowX = 4, FlowZ = 5;
        const float ShallowestWet = 0.004f; // m
        const float LeastWeight = 1e-12f; // tells a wet cell from a dry one
        const double WidestAbsorber = 36; // cells

        readonly RippleValues values;

        public RippleBed(RippleValues values)
        {
            this.values = values;
            Layers = new float[FlowZ + 1][];
            for (int layer = 0; layer < Layers.Length; ++layer)
                Layers[layer] = new float[values.image_size[0] * values.image_size[1]];
        }

        public float[][] Layers { get; }
        public CellRect Window { get; private set; }
        public bool HasWater { get; private set; }
        public bool Flows { get; private set; }

        /// <summary>How many parts a step needs, for the stiffest wave to stay stable.</summary>
        public int Substeps { get; private set; }

        /// <summary>Slow, and safe on another thread.</summary>
        public void Fill(WaterMap map, CellRect window)
        {
            foreach (float[] layer in Layers)
                Array.Clear(layer, 0, layer.Length);
            for (int z = 0; z < values.side; ++z)
            {
                for (int x = 0; x < values.side; ++x)
                {
                    double east = (window.X + x + 0.5) * values.cell;
                    FillCell(x, z, map.At(east, (window.Z + z + 0.5) * values.cell));
                }
            }
            for (int level = 1; level < values.levels; ++level)
            {
                for (int z = 0; z < values.side >> level; ++z)
                {
                    for (int x = 0; x < values.side >> level; ++x)
                        Coarsen(level, x, z);
                }
            }
            Survey(window);
        }

        /// <summary>Takes ready-made layers, one after another, for a window at the origin.</summary>
        public void Load(float[] texels)
        {
            for (int layer = 0; layer < Layers.Length; ++layer)
                Array.Copy(texels, layer * Layers[layer].Length, Layers[layer], 0, Layers[layer].Length);
            Survey(CellRect.Square(0, 0, values.side));
        }

        void FillCell(int x, int z, WaterSpot spot)
        {
            if (spot.Depth < ShallowestWet)
                return;
            int texel = TexelOf(0, x, z);
            SetDepth(0, texel, spot.Depth);
            Layers[FlowX][texel] = spot.FlowX;
            Layers[FlowZ][texel] = spot.FlowZ;

            // Waves die out toward the window's edges, which would otherwise reflect them.
            double absorber = Math.Min(WidestAbsorber, values.side / 6.0);
            double toEdge = Math.Min(Math.Min(x, z), values.side - 1 - Math.Max(x, z)) + 0.5;
            double into = Math.Max(1 - toEdge / absorber, 0);
            double fullRate = 12 * Math.Sqrt(Gravity / (Math.PI * absorber * values.cell));
            Layers[Absorption][texel] = (float)(fullRate * into * into);
        }

        /// <summary>A coarse cell is wet only if its four children are, so no level crosses land.</summary>
        void Coarsen(int level, int x, int z)
        {
            float childDepths = 0;
            float wetShare = 0;
            for (int tap = 0; tap < 16; ++tap)
            {
                int u = tap % 4 - 1;
                int v = tap / 4 - 1;
                bool isInsideU = u == 0 || u == 1;
                bool isInsideV = v == 0 || v == 1;
                float depth = Layers[Depth][TexelOf(level - 1, 2 * x + u, 2 * z + v)];
                if (isInsideU && isInsideV)
                {
                    if (depth == 0)
                        return;
                    childDepths += depth;
                }
                if (depth > 0)
                    wetShare += (isInsideU ? 3 : 1) * (isInsideV ? 3 : 1) / 64f;
            }
            SetDepth(level, TexelOf(level, x, z), childDepths / 4);
            Layers[Scale][TexelOf(level, x, z)] = 1 / wetShare;
        }

        void SetDepth(int level, int texel, float depth)
        {
            var depths = new OctaveTable(values.depths, depth / values.cell);
            Layers[Weight][texel] = Math.Max(depths.Read(values.weights, level, values.levels), LeastWeight);
            Layers[Depth][texel] = depth;
        }

        void Survey(CellRect window)
        {
            const float atRest = 1e-3f; // m/s
            float heaviest = 0;
            Flows = false;
            for (int texel = 0; texel < Layers[Weight].Length; ++texel)
            {
                heaviest = Math.Max(heaviest, Layers[Weight][texel]);
                Flows |= Math.Abs(Layers[FlowX][texel]) + Math.Abs(Layers[FlowZ][texel]) > atRest;
            }
            Window = window;
            HasWater = heaviest > 0;
            Substeps = 1 + (int)(Math.Sqrt(Gravity * 8 * heaviest / values.cell) / 72);
        }

        int TexelOf(int level, int x, int z) =>
            (values.corners[2 * level + 1] + z) * values.image_size[0] + values.corners[2 * level] + x;
    }
}

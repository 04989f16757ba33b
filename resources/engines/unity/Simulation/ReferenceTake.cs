// Written by Imprint; the next export replaces it.
using System;
using System.Linq;

namespace @NAMESPACE@
{
    /// <summary>All of kernels/reference/take.json.</summary>
    [Serializable]
    public class ReferenceTake
    {
        public GroundTake ground;
        public RippleTake ripples;
    }

    [Serializable]
    public class GroundTake : GroundValues
    {
        public int[] first_cell;
        public int[] contacts_per_step;

        public void Play(IKernels kernels, Contact[] contacts, float[] profiles)
        {
            var passes = new GroundPasses(kernels, this, profiles);
            passes.MoveTo(CellRect.Square(first_cell[0], first_cell[1], side));
            int done = 0;
            for (int step = 0; step < contacts_per_step.Length; done += contacts_per_step[step++])
                passes.Update(step + 1, new ArraySegment<Contact>(contacts, done, contacts_per_step[step]));
        }

        /// <summary>In m. A texel of the cells has four words, and the first is the height.</summary>
        public float LargestGap(float[] cells, float[] expected) => expected.Select((height, index) =>
        {
            int x = (first_cell[0] + index % side) & (side - 1);
            int z = (first_cell[1] + index / side) & (side - 1);
            return Gap.Between(cells[4 * (z * side + x)], height);
        }).Max();
    }

    [Serializable]
    public class RippleTake : RippleValues
    {
        public int steps;
        public double half_life;
        public double[] drop;
        public double drop_height, drop_sharpness;

        /// <summary>Returns the layer of the grids in which the heights end up.</summary>
        public int Play(IKernels kernels, float[] bedLayers)
        {
            var bed = new RippleBed(this);
            bed.Load(bedLayers);
            var passes = new RipplePasses(kernels, this, half_life, 0);
            passes.MoveTo(bed);
            var bump = new Bump { X = drop[0] * cell, Z = drop[1] * cell, Height = drop_height };
            double sigma = cell * Math.Sqrt(0.5 / drop_sharpness);
            passes.Update(steps, new[] { new RippleSource { Added = bump, Sigma = sigma } });
            return passes.HeightLayer;
        }

        /// <summary>In m, for that layer's texels.</summary>
        public float LargestGap(float[] layer, float[] expected) => expected.Select((height, index) =>
        {
            int x = corners[0] + index % side;
            int z = corners[1] + index / side;
            return Gap.Between(layer[z * image_size[0] + x], height);
        }).Max();
    }

    static class Gap
    {
        /// <summary>Infinite for a NaN, which Max would pass over.</summary>
        public static float Between(float height, float expected) =>
            float.IsNaN(height) ? float.PositiveInfinity : Math.Abs(height - expected);
    }
}

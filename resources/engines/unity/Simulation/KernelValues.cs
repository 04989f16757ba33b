// Written by Imprint; the next export replaces it.
using System;

namespace @NAMESPACE@
{
    /// <summary>All of kernels/kernels.json. The README beside it explains the keys.</summary>
    [Serializable]
    public class KernelValues
    {
        public GroundValues ground;
        public RippleValues ripples;
    }

    [Serializable]
    public class GroundValues
    {
        public double cell;
        public int side;
        public float snowfall;
        public float height_range = 1; // the reference take has none
        public float[] materials;
        public float[] masses;
        public LayerValues[] layers;
        public ToolValues[] tools;
    }

    [Serializable]
    public class LayerValues
    {
        public string name;
        public int material;
        public float thickness;
    }

    [Serializable]
    public class ToolValues
    {
        public string name;
        public bool rolls;
        public bool is_left;
        public double[] size;
        public int[] texels;
        public int first_texel;
        public float[] sinkages;
    }

    [Serializable]
    public class RippleValues
    {
        public double cell;
        public int side;
        public int levels;
        public int[] image_size;
        public int[] corners;
        public float[] depths;
        public float[] weights;
    }
}

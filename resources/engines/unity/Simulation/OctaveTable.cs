// Written by Imprint; the next export replaces it.
using System;

namespace @NAMESPACE@
{
    /// <summary>Reads a table whose keys grow by a constant factor, as masses and depths do.</summary>
    public struct OctaveTable
    {
        readonly int below;
        readonly float part;

        /// <summary>A key beyond the table counts as its end.</summary>
        public OctaveTable(float[] keys, double key)
        {
            double place = Math.Log(Math.Max(key / keys[0], 1), keys[1] / (double)keys[0]);
            below = Math.Min((int)place, keys.Length - 2);
            part = (float)Math.Min(place - below, 1);
        }

        /// <summary>Interpolates among values[first], values[first + stride] and so on.</summary>
        public float Read(float[] values, int first, int stride)
        {
            int index = first + below * stride;
            return values[index] + part * (values[index + stride] - values[index]);
        }
    }
}

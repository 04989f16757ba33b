// Written by Imprint; the next export replaces it.
namespace @NAMESPACE@
{
    /// <summary>Where a tool touches the ground, in m, and the unit vector along its travel.</summary>
    public struct Placement
    {
        public double X, Z;
        public double HeadingX, HeadingZ;
        public double Rolled; // m
        public bool IsMirrored;
    }
}

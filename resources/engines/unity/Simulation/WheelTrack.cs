// Written by Imprint; the next export replaces it.
using System;
using System.Collections.Generic;

namespace @NAMESPACE@
{
    /// <summary>Spaces a wheel's strips evenly along its path, however seldom it is asked.</summary>
    public class WheelTrack
    {
        public const double StripLength = 0.08; // m
        const double Spacing = StripLength / 2;
        const double LongestMove = 20; // m; past it the wheel was put somewhere else

        Placement last;
        bool isDown;

        public void Lift() => isDown = false;

        public void RollTo(double x, double z, List<Placement> strips)
        {
            double distance = Math.Sqrt((x - last.X) * (x - last.X) + (z - last.Z) * (z - last.Z));
            if (!isDown || distance > LongestMove)
            {
                last.X = x;
                last.Z = z;
                isDown = true;
                return;
            }
            double headingX = (x - last.X) / distance;
            double headingZ = (z - last.Z) / distance;
            for (; distance >= Spacing; distance -= Spacing)
            {
                last.HeadingX = headingX;
                last.HeadingZ = headingZ;
                last.X += Spacing * headingX;
                last.Z += Spacing * headingZ;
                last.Rolled += Spacing;
                strips.Add(last);
            }
        }
    }
}

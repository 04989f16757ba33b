// Written by Imprint; the next export replaces it.
using System;
using System.Collections.Generic;

namespace @NAMESPACE@
{
    /// <summary>A Gaussian bump of water, in m.</summary>
    public struct Bump
    {
        public double X, Z, Height;
    }

    /// <summary>Takes one bump from the surface and adds another, so that a wake keeps its volume.</summary>
    public struct RippleSource
    {
        public Bump Added, Removed;
        public double Sigma; // m
        public double Foam; // 1 is white
    }

    /// <summary>The water that one thing pushes aside. Each change of it is a source of ripples.</summary>
    public class Wake
    {
        const double Faintest = 2e-6; // m; lets the water sleep around a body at rest
        const double FoamsFrom = 0.01; // m in a step

        Bump last;
        bool hasBegun;

        public void MoveTo(Bump now, double sigma, WaterSpot spot, int steps, List<RippleSource> sources)
        {
            if (!hasBegun) // what starts out afloat makes no splash
                last = now;
            hasBegun = true;
            last.X += spot.FlowX * steps / StepClock.StepsPerSecond;
            last.Z += spot.FlowZ * steps / StepClock.StepsPerSecond;

            double moved = Math.Sqrt(Math.Pow(now.X - last.X, 2) + Math.Pow(now.Z - last.Z, 2));
            double strength = Math.Abs(now.Height - last.Height) +
                              Math.Min(moved / sigma, 1) * Math.Min(now.Height, last.Height);
            if (strength > Faintest)
            {
                double foam = 1.5 * Math.Max(strength - FoamsFrom * steps, 0);
                sources.Add(new RippleSource { Added = now, Removed = last, Sigma = sigma, Foam = foam });
            }
            last = now;
        }
    }
}

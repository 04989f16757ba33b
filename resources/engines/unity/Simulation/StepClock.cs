// Written by Imprint; the next export replaces it.
using System;

namespace @NAMESPACE@
{
    /// <summary>Counts the kernels' steps, and says when an update at a tier's rate is due.</summary>
    public class StepClock
    {
        public const int StepsPerSecond = 60;

        readonly double rate;
        double seconds;

        public StepClock(double updatesPerSecond)
        {
            rate = updatesPerSecond;
        }

        /// <summary>That of the latest update.</summary>
        public int Step { get; private set; }

        /// <summary>Returns the steps that an update has to cover now, or 0 if none is due.</summary>
        public int Advance(double elapsedSeconds)
        {
            const double rounding = 1e-3;
            seconds += elapsedSeconds;
            int before = Step;
            Step = (int)(Math.Floor(seconds * rate + rounding) / rate * StepsPerSecond + rounding);
            return Step - before;
        }
    }
}

// Written by Imprint; the next export replaces it.
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace @NAMESPACE@
{
    /// <summary>Runs the ground's kernels in order, over a window of cells that can move.</summary>
    public class GroundPasses
    {
        [StructLayout(LayoutKind.Sequential)]
        public struct Constants
        {
            public int Step, Epoch;
            public float Snowfall, Cell;
            public int FirstX, FirstZ;
            public uint Pressing, Wipes;
            public float HeightRange, Padding0, Padding1, Padding2;
        }

        const int ContactsPerPass = 32;
        const int SlidingSteps = 2 * StepClock.StepsPerSecond; // the least for which pressed ground slumps

        readonly IKernels kernels;
        readonly GroundValues values;
        readonly Constants[] constants = new Constants[1];
        readonly Contact[] batch = new Contact[ContactsPerPass];
        CellRect pressedLately, pressedEarlier;
        int step, latelyFrom, parity;

        public GroundPasses(IKernels kernels, GroundValues values, float[] profiles)
        {
            this.kernels = kernels;
            this.values = values;
            kernels.Write("Materials", values.materials);
            kernels.Write("profiles", profiles);
            kernels.Write("contacts", batch);
            Window = CellRect.Square(0, 0, values.side);
            Wipe(Window);
        }

        public CellRect Window { get; private set; }

        /// <summary>Keeps the prints that both windows hold, and levels the rest.</summary>
        public void MoveTo(CellRect window)
        {
            CellRect kept = window.Within(Window);
            Window = window;
            if (kept.IsEmpty)
            {
                Wipe(window);
                return;
            }
            Wipe(new CellRect(window.X, window.Z, kept.X, window.EndZ));
            Wipe(new CellRect(kept.EndX, window.Z, window.EndX, window.EndZ));
            Wipe(new CellRect(kept.X, window.Z, kept.EndX, kept.Z));
            Wipe(new CellRect(kept.X, kept.EndZ, kept.EndX, window.EndZ));
        }

        /// <summary>Steps count from 1, and may be skipped.</summary>
        public void Update(int toStep, IReadOnlyList<Contact> contacts)
        {
            step = toStep;
            if (step - latelyFrom > SlidingSteps)
            {
                pressedEarlier = pressedLately;
                pressedLately = new CellRect();
                latelyFrom = step;
            }
            Press(contacts);
            Slump();
            Run("ground_view", Window);
        }

        /// <summary>Only neighbours share a dispatch, which spares the cells between the others.</summary>
        void Press(IReadOnlyList<Contact> contacts)
        {
            var batchArea = new CellRect();
            int count = 0;
            foreach (Contact contact in contacts)
            {
                CellRect area = contact.Area(values.cell).Within(Window);
                if (area.IsEmpty)
                    continue;
                if (count == ContactsPerPass || area.Within(batchArea).IsEmpty)
                {
                    PressBatch(count, batchArea);
                    batchArea = area;
                    count = 0;
                }
                batch[count++] = contact;
                batchArea = batchArea.Including(area);
            }
            PressBatch(count, batchArea);
        }

        void PressBatch(int count, CellRect area)
        {
            if (count == 0)
                return;
            uint pressing = uint.MaxValue >> (ContactsPerPass - count);
            kernels.Write("contacts", batch);
            Run("ground_press", area, pressing: pressing);
            Run("ground_berm", area, pressing: pressing);
            pressedLately = pressedLately.Including(area.Grown(CellRect.Block));
        }

        void Slump()
        {
            parity ^= 1; // by update, since at 30 a second every step is even
            CellRect area = pressedLately.Including(pressedEarlier).Within(Window);
            for (int shiftX = 0; shiftX < 2; ++shiftX)
            {
                int shiftZ = parity ^ shiftX;
                Run("ground_slump",
                    new CellRect(area.X + shiftX, area.Z + shiftZ, area.EndX + shiftX, area.EndZ + shiftZ),
                    groupSide: 16);
            }
        }

        void Wipe(CellRect area) => Run("ground_press", area, wipes: 1);

        void Run(string kernel, CellRect area, uint pressing = 0, uint wipes = 0, int groupSide = 8)
        {
            if (area.IsEmpty)
                return;
            constants[0] = new Constants
            {
                Step = step,
                Snowfall = values.snowfall,
                Cell = (float)values.cell,
                FirstX = area.X,
                FirstZ = area.Z,
                Pressing = pressing,
                Wipes = wipes,
                HeightRange = values.height_range
            };
            kernels.Write("Constants", constants);
            kernels.Run(kernel, (area.EndX - area.X) / groupSide, (area.EndZ - area.Z) / groupSide);
        }
    }
}

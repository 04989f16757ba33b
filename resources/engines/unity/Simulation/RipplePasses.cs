// Written by Imprint; the next export replaces it.
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace @NAMESPACE@
{
    /// <summary>Runs the ripples' kernels in order, over a window of cells that can move.</summary>
    public class RipplePasses
    {
        /// <summary>The layers with the heights now, the heights a step ago, and the foam.</summary>
        [StructLayout(LayoutKind.Sequential)]
        public struct LayerSet
        {
            public int Now, Before, Foam;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Constants
        {
            public LayerSet From;
            public int ReadLayer;
            public LayerSet To;
            public int Word; // to.w, whose meaning is each kernel's own
            public int SizeX, SizeZ, CornerX, CornerZ, OtherX, OtherZ;
            public float Amount, OtherAmount;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Source
        {
            public float AddedX, AddedZ, RemovedX, RemovedZ;
            public float AddedHeight, RemovedHeight, Sharpness, Floor, Foam, Padding;
        }

        public const int LayerCount = 14;
        const int CoarseLayer = 6;
        const int SourcesPerPass = 32;
        const int SurveySteps = 6;
        const double StepSeconds = 1.0 / StepClock.StepsPerSecond;
        const double HalvingsToCalm = 10;

        readonly IKernels kernels;
        readonly RippleValues values;
        readonly double halfLife, foamHalfLife;
        readonly Constants[] constants = new Constants[1];
        readonly Source[] batch = new Source[SourcesPerPass];
        LayerSet live = new LayerSet { Now = 0, Before = 1, Foam = 2 };
        LayerSet spare = new LayerSet { Now = 3, Before = 4, Foam = 5 };
        bool hasWater, flows;
        int substeps, step;
        double secondsToCalm;

        /// <summary>Half-lives are in s. At 0, ripples last for ever and there is no foam.</summary>
        public RipplePasses(IKernels kernels, RippleValues values, double halfLife, double foamHalfLife)
        {
            this.kernels = kernels;
            this.values = values;
            this.halfLife = halfLife > 0 ? halfLife : double.PositiveInfinity;
            this.foamHalfLife = foamHalfLife;
            Window = CellRect.Square(0, 0, values.side);
            var zeros = new float[values.image_size[0] * values.image_size[1]];
            for (int layer = 0; layer < LayerCount; ++layer)
                kernels.WriteLayer(layer, zeros);
            kernels.Write("answers", new int[1]);
            DrawView();
        }

        public CellRect Window { get; private set; }

        /// <summary>The layer of the grids that has the heights.</summary>
        public int HeightLayer => live.Now;

        /// <summary>Goes to a bed's window, and leaves the ripples where they are in the world.</summary>
        public void MoveTo(RippleBed bed)
        {
            if (hasWater || bed.HasWater)
            {
                for (int layer = 0; layer < bed.Layers.Length; ++layer)
                    kernels.WriteLayer(RippleBed.FirstLayer + layer, bed.Layers[layer]);
                Drift(0, 0, bed.Window.X - Window.X, keepsDry: true); // halfway, they may be over land
                Drift(1, 0, bed.Window.Z - Window.Z);
                DrawView();
            }
            Window = bed.Window;
            hasWater = bed.HasWater;
            flows = bed.Flows;
            substeps = bed.Substeps;
        }

        /// <summary>Costs nothing over land, or once the water is calm.</summary>
        public void Update(int steps, IReadOnlyList<RippleSource> sources)
        {
            if (!hasWater)
                return;
            Add(sources);
            if (secondsToCalm <= 0)
                return;
            for (int done = 0; done < steps; ++done)
                Step();
            secondsToCalm -= steps * StepSeconds;
            DrawView();
        }

        void Add(IReadOnlyList<RippleSource> sources)
        {
            int count = 0;
            foreach (RippleSource source in sources)
            {
                double reach = 3 * source.Sigma / values.cell;
                double x = source.Added.X / values.cell;
                if (CellRect.Around(x, source.Added.Z / values.cell, reach, reach).Within(Window).IsEmpty)
                    continue;
                if (count == SourcesPerPass)
                {
                    AddBatch(count);
                    count = 0;
                }
                batch[count++] = InCells(source);
            }
            if (count > 0)
                AddBatch(count);
        }

        Source InCells(RippleSource source)
        {
            const double narrowest = 1.2; // cells; a finer bump is widened, and keeps its volume
            double sigma = Math.Max(source.Sigma / values.cell, narrowest);
            double gain = Math.Pow(source.Sigma / values.cell / sigma, 2);
            return new Source
            {
                AddedX = (float)(source.Added.X / values.cell - Window.X),
                AddedZ = (float)(source.Added.Z / values.cell - Window.Z),
                RemovedX = (float)(source.Removed.X / values.cell - Window.X),
                RemovedZ = (float)(source.Removed.Z / values.cell - Window.Z),
                AddedHeight = (float)(gain * source.Added.Height),
                RemovedHeight = (float)(gain * source.Removed.Height),
                Sharpness = (float)(0.5 / (sigma * sigma)),
                Foam = (float)source.Foam
            };
        }

        void AddBatch(int count)
        {
            kernels.Write("sources", batch);
            Constants pass = On(0);
            pass.Word = (int)(uint.MaxValue >> (SourcesPerPass - count));
            Run("ripple_sources", pass);
            secondsToCalm = HalvingsToCalm * Math.Max(halfLife, foamHalfLife);
        }

        void Step()
        {
            for (int done = 0; done < substeps; ++done)
                Wave(StepSeconds / substeps);
            if (flows)
                Drift(step & 1, 2 * StepSeconds, 0);
            if (++step % SurveySteps == 0)
                Survey();
        }

        void Wave(double seconds)
        {
            for (int level = 1; level < values.levels; ++level)
            {
                Constants pass = Between(level, level - 1);
                pass.ReadLayer = On(level - 1).ReadLayer;
                Run("ripple_down", pass);
            }
            for (int level = values.levels - 1; level >= 0; --level)
            {
                Constants pass = Between(level, (level + 1) % values.levels);
                pass.Word = BitConverter.SingleToInt32Bits((float)seconds);
                pass.Amount = (float)(RippleBed.Gravity * seconds * seconds / values.cell);
                pass.OtherAmount = (float)Math.Pow(2, -seconds / halfLife);
                Run(level > 0 ? "ripple_up" : "ripple_step", pass);
            }
            live = new LayerSet { Now = live.Before, Before = live.Now, Foam = live.Foam };
        }

        void Drift(int axis, double seconds, int shiftCells, bool keepsDry = false)
        {
            Constants pass = On(0);
            pass.Word = axis;
            pass.OtherX = keepsDry ? 1 : 0;
            pass.Amount = (float)(seconds / values.cell);
            pass.OtherAmount = shiftCells;
            RunIntoSpare("ripple_drift", pass);
        }

        void Survey()
        {
            Constants pass = On(0);
            pass.Word = BitConverter.SingleToInt32Bits((float)values.cell);
            pass.Amount = (float)Math.Pow(2, -SurveySteps * StepSeconds / foamHalfLife);
            pass.OtherAmount = 3e-4f; // m, under which a cell counts as calm
            RunIntoSpare("ripple_survey", pass);
        }

        void DrawView()
        {
            Constants pass = On(0);
            pass.Amount = (float)values.cell;
            pass.OtherAmount = values.side / 10f; // the cells over which its edges fade
            Run("ripple_view", pass);
        }

        Constants On(int level) => new Constants
        {
            From = live,
            ReadLayer = level == 0 ? live.Now : CoarseLayer,
            To = spare,
            SizeX = values.side >> level,
            SizeZ = values.side >> level,
            CornerX = values.corners[2 * level],
            CornerZ = values.corners[2 * level + 1]
        };

        Constants Between(int level, int otherLevel)
        {
            Constants pass = On(level);
            pass.OtherX = values.corners[2 * otherLevel];
            pass.OtherZ = values.corners[2 * otherLevel + 1];
            return pass;
        }

        void RunIntoSpare(string kernel, Constants pass)
        {
            Run(kernel, pass);
            live = pass.To;
            spare = pass.From;
        }

        void Run(string kernel, Constants pass)
        {
            constants[0] = pass;
            kernels.Write("Constants", constants);
            kernels.Run(kernel, (pass.SizeX + 7) / 8, (pass.SizeZ + 7) / 8);
        }
    }
}

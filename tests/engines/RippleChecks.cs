using System;
using System.Collections.Generic;
using System.Linq;
using Imprint.CheckExport;

class RippleChecks : Checks
{
    const int FromWord = 0, ToWord = 4, OwnWord = 7, SizeWord = 8, CornerWord = 10, OtherWord = 12;
    const int AmountsWord = 14;
    const int Weight = 0, Scale = 1, Depth = 2, Absorption = 3, FlowX = 4, FlowZ = 5;

    static readonly WaterSpot ReferencePool = new WaterSpot { Depth = 0.5f, FlowX = 0.2f, FlowZ = -0.1f };
    static readonly RippleSource[] Drop =
    {
        new RippleSource { Added = new Bump { X = 1, Z = 1, Height = 0.1 }, Sigma = 0.024 }
    };

    readonly RippleValues ripples = Values.ripples;
    int[] from = { 0, 1, 2 };
    int[] to = { 3, 4, 5 };

    public void TheBedIsTheReferenceBed()
    {
        RippleBed bed = BedOf(ReferencePool);
        var wanted = new RippleBed(Take.ripples);
        wanted.Load(Reference<float>("bed"));
        foreach (int layer in new[] { Weight, Scale, Depth, FlowX, FlowZ })
        {
            double tolerance = (layer == Weight ? 0.01 : 1e-6) * wanted.Layers[layer].Max(Math.Abs);
            for (int texel = 0; texel < wanted.Layers[layer].Length; ++texel)
                Near(bed.Layers[layer][texel], wanted.Layers[layer][texel], tolerance, $"layer {8 + layer}");
        }
        True(bed.HasWater && bed.Flows, "it has water, which flows");
    }

    public void TheBedAbsorbsAtItsEdgesOnly()
    {
        float[] rates = BedOf(ReferencePool).Layers[Absorption];
        float[] row = rates.Skip(33 * ripples.image_size[0] + 1).Take(ripples.side).ToArray();
        True(row[0] > row[5] && row[5] > 0 && row[12] == 0, "it falls to 0 within a sixth of the side");
        Same(row.Reverse(), row, "the row from its other end");
    }

    public void NoCoarseCellReachesOverLand()
    {
        RippleBed bed = BedOf(ReferencePool, west: 0.04 * 3); // the first three columns are land
        int rowStart = (ripples.corners[3] + 8) * ripples.image_size[0] + ripples.corners[2];
        Same(bed.Layers[Depth].Skip(rowStart).Take(3), new[] { 0, 0, 0.5f }, "the depths of level 1");
        Near(bed.Layers[Scale][rowStart + 2], 1, 1e-6, "the scale beside the shore");
    }

    public void TheMapInterpolatesFromItsNorthWest()
    {
        var map = new WaterMap(3, 2, -10, 20, 8, 2);
        map.Spots[1, 2].Level = 8;
        Near(map.At(-2, 22).Level, 8, 1e-6, "the south-east corner");
        Near(map.At(-4, 20.5).Level, 1, 1e-6, "a level between samples");
        Near(map.At(-1.9, 22).Level, 0, 0, "a level outside");
    }

    public void TheWatersTakeRunsInTheReadmesOrder()
    {
        RippleTake take = Take.ripples;
        float[] bed = Reference<float>("bed");
        int heightLayer = take.Play(Gpu, bed);
        True(Enumerable.Range(8, 6).SelectMany(layer => Gpu.Layers[layer]).SequenceEqual(bed),
             "layers 8 to 13 are the bed");
        Gpu.Dispatches.RemoveRange(0, Gpu.Dispatches.FindIndex(pass => pass.Kernel == "ripple_sources"));
        Dispatch sources = Next("sources", 0, 0);
        Near(sources.Int(OwnWord), 1, 0, "the sources' bits");
        double[] drop = { take.drop[0], take.drop[1], 0, 0, take.drop_height, 0, take.drop_sharpness, 0, 0 };
        Same(sources.Buffers["sources"].Take(9).Select(Words.AsFloat), drop.Select(Convert.ToSingle), "drop");
        for (int step = 0; step < take.steps; ++step)
        {
            for (int level = 1; level < take.levels; ++level)
                Next("down", level, level - 1, level - 1);
            for (int level = take.levels - 1; level >= 0; --level)
            {
                Dispatch wave = Next(level > 0 ? "up" : "step", level, level, (level + 1) % take.levels);
                Near(wave.Float(OwnWord), 1 / 60.0, 1e-8, "dt");
                Near(wave.Float(AmountsWord), 9.81 / 3600 / take.cell, 1e-7, "the pull");
                Near(wave.Float(AmountsWord + 1), Math.Pow(2, -1 / (60 * take.half_life)), 1e-7, "damping");
            }
            from = new[] { from[1], from[0], from[2] };
            Dispatch drift = Next("drift", 0, 0);
            Near(drift.Int(OwnWord), step & 1, 0, "the drift's axis");
            Near(drift.Float(AmountsWord), 2 / (60 * take.cell), 1e-6, "the drift's reach");
            SwapLayers();
            if (step % 6 == 5)
            {
                Near(Next("survey", 0, 0).Float(OwnWord), take.cell, 1e-8, "the survey's cell");
                SwapLayers();
            }
        }
        Next("view", 0, 0);
        True(Gpu.Dispatches.Count == 0 && heightLayer == from[0], "it ends, in the layer that it names");
    }

    public void AMoveShiftsTheRipplesAlongEachAxis()
    {
        var passes = new RipplePasses(Gpu, ripples, 1, 1);
        passes.MoveTo(BedOf(ReferencePool, window: CellRect.Square(16, -32, ripples.side)));
        Same(Gpu.Dispatches.Where(pass => pass.Kernel == "ripple_drift")
                 .Select(pass => (pass.Int(OwnWord), pass.Int(OtherWord), pass.Float(AmountsWord + 1))),
             new[] { (0, 1, 16f), (1, 0, -32f) }, "the drifts");

        passes.Update(1, new[] { Moved(Drop[0], 1, -1) });
        float[] source = Words.Cast<int, float>(Gpu.Dispatches.Last().Buffers["sources"]);
        Same(source.Take(2), new[] { 25f - 16, -25f + 32 }, "the source's cell");
        Near(source[4] / (2 * source[6]), 0.1 * 0.6 * 0.6, 1e-6, "the volume of a bump finer than the cells");
    }

    public void NothingRunsOverLandOrOnceTheWaterIsCalm()
    {
        var passes = new RipplePasses(Gpu, ripples, 0.1, 0);
        passes.MoveTo(BedOf(new WaterSpot()));
        True(CostOf(passes, 1, Drop) == 0, "land costs nothing");
        passes.MoveTo(BedOf(ReferencePool));
        True(CostOf(passes, 1, Moved(Drop[0], 50, 50)) == 0, "a source outside does not wake it");
        True(CostOf(passes, 30, Drop) > 0 && CostOf(passes, 31) > 0, "it runs for ten half-lives");
        True(CostOf(passes, 1) == 0, "then it sleeps");
    }

    public void AWakeTakesBackWhatItAdded()
    {
        var wake = new Wake();
        var sources = new List<RippleSource>();
        foreach (double x in new[] { 0, 0, 0.1, 0.1 })
            wake.MoveTo(new Bump { X = x, Height = 0.05 }, 0.2, new WaterSpot(), 1, sources);
        Same(sources.Select(source => (source.Removed.X, source.Added.X, source.Removed.Height)),
             new[] { (0.0, 0.1, 0.05) }, "the sources of one move");
        wake.MoveTo(new Bump { X = 0.1, Height = 0.05 }, 0.2, new WaterSpot { FlowZ = 1 }, 6, sources);
        Near(sources.Last().Removed.Z, 0.1, 1e-6, "where a current has carried the bump");
    }

    /// <summary>Takes the earliest dispatch, which must be this one.</summary>
    Dispatch Next(string kernel, int level, int readLevel, int? otherLevel = null)
    {
        Dispatch pass = Gpu.Dispatches[0];
        Gpu.Dispatches.RemoveAt(0);
        True(pass.Kernel == "ripple_" + kernel, $"{pass.Kernel} is {kernel}");
        Same(pass.Ints(FromWord, 4), from.Append(readLevel == 0 ? from[0] : 6), "from");
        Same(pass.Ints(ToWord, 3), to, "to");
        Same(pass.Ints(SizeWord, 2), Enumerable.Repeat(ripples.side >> level, 2), "size");
        Same(pass.Ints(CornerWord, 2), CornerOf(level), "corner");
        Same(pass.Ints(OtherWord, 2), otherLevel == null ? new int[2] : CornerOf(otherLevel.Value), "other");
        Near(pass.GroupsX, Math.Ceiling((ripples.side >> level) / 8.0), 0, "the number of groups");
        return pass;
    }

    int[] CornerOf(int level) => ripples.corners.Skip(2 * level).Take(2).ToArray();

    void SwapLayers()
    {
        int[] spare = from;
        from = to;
        to = spare;
    }

    int CostOf(RipplePasses passes, int steps, params RippleSource[] sources)
    {
        Gpu.Dispatches.Clear();
        passes.Update(steps, sources);
        return Gpu.Dispatches.Count;
    }

    static RippleSource Moved(RippleSource source, double x, double z)
    {
        source.Added.X = x;
        source.Added.Z = z;
        return source;
    }

    /// <summary>Of water that is alike everywhere east of `west`.</summary>
    RippleBed BedOf(WaterSpot spot, double west = -10, CellRect? window = null)
    {
        var map = new WaterMap(2, 2, west, -10, 20, 20);
        map.Spots[0, 0] = map.Spots[0, 1] = map.Spots[1, 0] = map.Spots[1, 1] = spot;
        var bed = new RippleBed(ripples);
        bed.Fill(map, window ?? CellRect.Square(0, 0, ripples.side));
        return bed;
    }
}

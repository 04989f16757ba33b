using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using Imprint.CheckExport;

class GroundChecks : Checks
{
    const int StepWord = 0, FirstCellWord = 4, PressingWord = 6, WipesWord = 7;
    const int ContactWords = 30;

    readonly GroundValues ground = Values.ground;

    ToolValues Tire => ground.tools.Single(tool => tool.rolls);

    public void AWheelLaysTheReferenceContacts()
    {
        Contact[] wanted = Reference<Contact>("contacts").Where(contact => contact.Mode == 1).ToArray();
        var track = new WheelTrack();
        var strips = new List<Placement>();
        foreach (double part in new[] { 0, 0.01, 0.02, 0.5, 1 }) // along the scenario's path, unevenly
            track.RollTo(0.25 - 0.15 * part, 0.3 - 0.6 * part, strips);
        Near(strips.Count, wanted.Length - 1, 0, "the number of strips"); // it lays none as it lands
        Footing footing = Footing.Of(ground, Tire, 150, OnlyLayer(0));
        for (int index = 0; index < strips.Count; ++index)
            Alike(Contact.Of(ground, Tire, strips[index], footing), wanted[index + 1]);
    }

    public void APlateMakesTheReferenceContact()
    {
        Contact wanted = Reference<Contact>("contacts").First(contact => contact.Mode == 0);
        var plate = new ToolValues
        {
            size = new[] { 0.1, 0.25 },
            texels = new[] { wanted.TexelsAcross, wanted.TexelsAlong }
        };
        var place = new Placement { X = -0.27, Z = 0.12, HeadingZ = -1 };
        var footing = new Footing { Sinkage = wanted.Sinkage, Thickness = wanted.Thickness };
        Alike(Contact.Of(ground, plate, place, footing), wanted);
        place.IsMirrored = true;
        Near(Contact.Of(ground, plate, place, footing).PerMetreAcross, -10, 1e-5, "the other foot's scale");
    }

    public void LayersMixByWeightAndHardOnesGiveNoMaterial()
    {
        ground.masses = new float[] { 1, 2, 4 };
        ground.layers = new[]
        {
            new LayerValues { material = 1, thickness = 0 },
            new LayerValues { material = 7, thickness = 0.2f }
        };
        var tool = new ToolValues { sinkages = new[] { 0, 0, 0, 0.01f, 0.02f, 0.06f } };
        float[] weights = { 0.75f, 0.25f };
        Footing footing = Footing.Of(ground, tool, Math.Sqrt(8), weights);
        Near(footing.Sinkage, 0.01, 1e-6, "the sinkage");
        Near(footing.Thickness, 0.05, 1e-6, "the thickness");
        Near(footing.Material, 7, 0, "the material");
        Near(Footing.Of(ground, tool, 1e9, weights).Sinkage, 0.015, 1e-6, "the sinkage past the table");
        Near(Footing.Of(ground, tool, 0, weights).Sinkage, 0.0025, 1e-6, "the sinkage before the table");
    }

    public void TheGroundsTakeRunsInTheReadmesOrder()
    {
        GroundTake take = Take.ground;
        take.Play(Gpu, Reference<Contact>("contacts"), Reference<float>("profiles"));
        var pressed = new List<int>();
        for (int step = 1; step <= take.contacts_per_step.Length; ++step)
        {
            Dispatch[] passes = Gpu.Dispatches.Where(pass => pass.Int(StepWord) == step).ToArray();
            Dispatch[] presses = passes.Where(pass => pass.Kernel == "ground_press").ToArray();
            Same(passes.Select(pass => pass.Kernel.Replace("ground_", "")),
                 presses.SelectMany(pass => new[] { "press", "berm" })
                     .Concat(new[] { "slump", "slump", "view" }), $"step {step}");
            Same(passes.Where(pass => pass.Kernel == "ground_slump")
                     .SelectMany(pass => pass.Ints(FirstCellWord, 2)).Select(cell => cell & 1),
                 new[] { 0, step & 1, 1, 1 - (step & 1) }, "the slumps' shifts");
            Near(presses.Sum(ContactsOf), take.contacts_per_step[step - 1], 0, "the number of contacts");
            pressed.AddRange(
                presses.SelectMany(pass => pass.Buffers["contacts"].Take(ContactWords * ContactsOf(pass))));
        }
        True(pressed.SequenceEqual(Reference<int>("contacts")), "the GPU gets the words of contacts.bytes");
    }

    public void ContactsGoThirtyTwoToAPassAndNoneOutsideTheWindow()
    {
        var passes = new GroundPasses(Gpu, ground, new float[1]);
        Gpu.Dispatches.Clear();
        Contact[] crowd = Enumerable.Repeat(TireAt(0.1, 1), 33).ToArray();
        passes.Update(1, crowd.Append(TireAt(2, 2)).Append(TireAt(9, 9)).ToArray());
        Dispatch[] presses = Gpu.Dispatches.Where(pass => pass.Kernel == "ground_press").ToArray();
        Same(presses.Select(ContactsOf), new[] { 32, 1, 1 }, "the batches");
        True(presses.SelectMany(CellsOf).All(CellsOf(passes.Window).Contains), "no press wraps around");
        True(CellsOf(presses[2]).Contains((200, 200)), "a press covers its contact");
    }

    public void AMoveWipesJustTheCellsThatItGains()
    {
        var passes = new GroundPasses(Gpu, ground, new float[1]);
        foreach ((int X, int Z) to in new[] { (170, 90), (-20, 200), (-5000, 7000) })
        {
            CellRect before = passes.Window;
            Gpu.Dispatches.Clear();
            passes.MoveTo(before.Following(to.X, to.Z));
            Near(passes.Window.X + ground.side / 2, to.X, 8, "the window's centre");
            Near(passes.Window.Z + ground.side / 2, to.Z, 8, "the window's centre");
            True(passes.Window.Following(to.X + 10, to.Z - 10).StartsAt(passes.Window), "it can rest");
            True(Gpu.Dispatches.All(pass => pass.Int(WipesWord) == 1 && pass.Int(PressingWord) == 0),
                 "it only wipes");
            True(CellsOf(passes.Window).Except(CellsOf(before)).ToHashSet()
                     .SetEquals(Gpu.Dispatches.SelectMany(CellsOf)), "the wiped cells are the new ones");
        }
    }

    public void TheClockUpdatesAtTheTiersRate()
    {
        foreach ((int Rate, int Frames) second in new[] { (60, 60), (20, 144), (7, 50), (60, 30) })
        {
            var clock = new StepClock(second.Rate);
            int[] steps =
                Enumerable.Repeat(1.0 / second.Frames, second.Frames).Select(clock.Advance).ToArray();
            Near(steps.Count(count => count > 0), Math.Min(second.Rate, second.Frames), 0, "the updates");
            Near(steps.Sum(), 60, 0, "the steps");
        }
    }

    float[] OnlyLayer(int layer) => ground.layers.Select((_, index) => index == layer ? 1f : 0).ToArray();

    Contact TireAt(double x, double z) =>
        Contact.Of(ground, Tire, new Placement { X = x, Z = z, HeadingX = 1 }, new Footing());

    /// <summary>Sinkages come from a table, and scales from a rounded count of cells.</summary>
    void Alike(Contact found, Contact wanted)
    {
        Near((found.CellX - wanted.CellX) * ground.cell + found.InCellX, wanted.InCellX, 1e-6, "X");
        Near((found.CellZ - wanted.CellZ) * ground.cell + found.InCellZ, wanted.InCellZ, 1e-6, "Z");
        foreach (FieldInfo field in typeof(Contact).GetFields())
        {
            if (field.Name.Contains("Cell") || field.Name == "FirstTexel") // the take has its own profiles
                continue;
            double share = field.Name.EndsWith("Scale") ? 0.05 : field.Name == "Sinkage" ? 0.02 : 1e-5;
            double value = Convert.ToDouble(field.GetValue(wanted));
            Near(Convert.ToDouble(field.GetValue(found)), value, share * Math.Abs(value) + 1e-7, field.Name);
        }
    }

    static int ContactsOf(Dispatch press) =>
        Convert.ToString(press.Int(PressingWord), 2).Count(bit => bit == '1');

    static HashSet<(int, int)> CellsOf(CellRect area) =>
        Enumerable.Range(area.X, area.EndX - area.X)
            .SelectMany(x => Enumerable.Range(area.Z, area.EndZ - area.Z).Select(z => (x, z))).ToHashSet();

    static HashSet<(int, int)> CellsOf(Dispatch press)
    {
        int[] first = press.Ints(FirstCellWord, 2);
        True(first.All(cell => cell % 8 == 0), "no group lies across the texture's edge");
        return CellsOf(
            new CellRect(first[0], first[1], first[0] + 8 * press.GroupsX, first[1] + 8 * press.GroupsY));
    }
}

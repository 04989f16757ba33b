using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Web.Script.Serialization;
using Imprint.CheckExport;

/// <summary>Runs each public method of GroundChecks and RippleChecks on an export's kernels folder.</summary>
abstract class Checks
{
    static string folder;

    protected static KernelValues Values => ReadJson<KernelValues>("kernels.json");
    protected static ReferenceTake Take => ReadJson<ReferenceTake>("reference/take.json");

    protected readonly RecordedKernels Gpu = new RecordedKernels();

    static int Main(string[] arguments)
    {
        folder = arguments[0];
        const BindingFlags own = BindingFlags.Public | BindingFlags.Instance | BindingFlags.DeclaredOnly;
        MethodInfo[] checks =
            typeof(GroundChecks).GetMethods(own).Concat(typeof(RippleChecks).GetMethods(own)).ToArray();
        int passed = checks.Count(Passes);
        Console.WriteLine($"{passed} passed, {checks.Length - passed} failed");
        return passed == checks.Length ? 0 : 1;
    }

    static bool Passes(MethodInfo check)
    {
        try
        {
            check.Invoke(Activator.CreateInstance(check.DeclaringType), null);
            Console.WriteLine($"ok      {check.Name}");
            return true;
        }
        catch (TargetInvocationException failure)
        {
            Console.WriteLine($"FAILED  {check.Name}: {failure.InnerException.Message}");
            return false;
        }
    }

    static T ReadJson<T>(string file) =>
        new JavaScriptSerializer().Deserialize<T>(File.ReadAllText(Path.Combine(folder, file)));

    protected static T[] Reference<T>(string stem) where T : struct =>
        Words.Cast<byte, T>(File.ReadAllBytes(Path.Combine(folder, "reference", stem + ".bytes")));

    protected static void True(bool holds, string what)
    {
        if (!holds)
            throw new Exception("not so: " + what);
    }

    protected static void Near(double found, double wanted, double tolerance, string what)
    {
        if (!(Math.Abs(found - wanted) <= tolerance))
            throw new Exception($"{what} is {found}, not {wanted}");
    }

    protected static void Same<T>(IEnumerable<T> found, IEnumerable<T> wanted, string what)
    {
        if (!found.SequenceEqual(wanted))
            throw new Exception($"{what}: {string.Join(" ", found)}, not {string.Join(" ", wanted)}");
    }
}

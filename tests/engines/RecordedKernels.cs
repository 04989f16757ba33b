using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.InteropServices;
using Imprint.CheckExport;

/// <summary>One dispatch, with the buffers' words as the GPU would find them.</summary>
class Dispatch
{
    public string Kernel;
    public int GroupsX, GroupsY;
    public Dictionary<string, int[]> Buffers;

    public int[] Ints(int first, int count) => Buffers["Constants"].Skip(first).Take(count).ToArray();
    public int Int(int word) => Buffers["Constants"][word];
    public float Float(int word) => Words.AsFloat(Int(word));
}

class RecordedKernels : IKernels
{
    public readonly List<Dispatch> Dispatches = new List<Dispatch>();
    public readonly Dictionary<int, float[]> Layers = new Dictionary<int, float[]>();
    readonly Dictionary<string, int[]> buffers = new Dictionary<string, int[]>();

    public void Write<T>(string buffer, T[] values) where T : struct
    {
        int[] words = Words.Cast<T, int>(values);
        if (buffers.ContainsKey(buffer) && buffers[buffer].Length != words.Length)
            throw new Exception($"{buffer} changed its size");
        buffers[buffer] = words;
    }

    public void WriteLayer(int layer, float[] texels) => Layers[layer] = (float[])texels.Clone();

    public void Run(string kernel, int groupsX, int groupsY) => Dispatches.Add(new Dispatch
    {
        Kernel = kernel,
        GroupsX = groupsX,
        GroupsY = groupsY,
        Buffers = new Dictionary<string, int[]>(buffers)
    });
}

static class Words
{
    public static float AsFloat(int word) => BitConverter.Int32BitsToSingle(word);

    public static TTo[] Cast<TFrom, TTo>(TFrom[] values) where TFrom : struct where TTo : struct
    {
        var bytes = new byte[values.Length * Marshal.SizeOf<TFrom>()];
        var cast = new TTo[bytes.Length / Marshal.SizeOf<TTo>()];
        WithAddress(values, address => Marshal.Copy(address, bytes, 0, bytes.Length));
        WithAddress(cast, address => Marshal.Copy(bytes, 0, address, bytes.Length));
        return cast;
    }

    static void WithAddress(Array values, Action<IntPtr> use)
    {
        GCHandle pinned = GCHandle.Alloc(values, GCHandleType.Pinned);
        use(pinned.AddrOfPinnedObject());
        pinned.Free();
    }
}

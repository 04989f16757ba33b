// Written by Imprint; the next export replaces it.
namespace @NAMESPACE@
{
    /// <summary>
    /// A GPU that runs the kernels. Names are those of kernels/README.md. Nothing in this folder needs
    /// Unity, and all of it has the kernels' axes: X east and Z south, which is Unity's -Z.
    /// </summary>
    public interface IKernels
    {
        /// <summary>Replaces a buffer's contents. Its size stays that of the first write.</summary>
        void Write<T>(string buffer, T[] values) where T : struct;

        /// <summary>Replaces one layer of the ripples' grids.</summary>
        void WriteLayer(int layer, float[] texels);

        void Run(string kernel, int groupsX, int groupsY);
    }
}

// Written by Imprint; the next export replaces it.
namespace @NAMESPACE@
{
    /// <summary>How the ground at one spot yields to a tool.</summary>
    public struct Footing
    {
        public float Sinkage, Thickness; // m
        public int Material;

        /// <summary>Mixes the layers by their weights. The strongest soft one gives the material.</summary>
        public static Footing Of(GroundValues ground, ToolValues tool, double mass, float[] layerWeights)
        {
            var masses = new OctaveTable(ground.masses, mass);
            var footing = new Footing();
            float strongest = 0;
            for (int index = 0; index < ground.layers.Length; ++index)
            {
                LayerValues layer = ground.layers[index];
                float weight = layerWeights[index];
                footing.Sinkage += weight * masses.Read(tool.sinkages, index * ground.masses.Length, 1);
                footing.Thickness += weight * layer.thickness;
                if (layer.thickness > 0 && weight > strongest)
                {
                    strongest = weight;
                    footing.Material = layer.material;
                }
            }
            return footing;
        }
    }
}

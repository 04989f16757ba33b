// Written by Imprint; the next export replaces it.
using System.Collections.Generic;
using System.Threading.Tasks;
using UnityEngine;

namespace @NAMESPACE@
{
    /// <summary>The lakes and rivers, with ripples in a window that follows a target.</summary>
    [AddComponentMenu("")] // the Build menu item makes it
    [RequireComponent(typeof(MeshFilter), typeof(MeshRenderer))]
    public class Water : MonoBehaviour
    {
        const int MostLateSteps = 4; // that one update makes up for; catching up on more slows the next frame

        [Tooltip("What the window follows. If empty, the Stamp that was enabled first, or else the Floater.")]
        public Transform target;
        public WaterTextures textures;
        public TextAsset presets;
        public TextAsset kernelValues;
        public ComputeShader[] shaders;

        readonly List<RippleSource> sources = new List<RippleSource>();
        WaterMap map;
        RippleValues values;
        StepClock clock;
        ComputeKernels kernels;
        RipplePasses passes;
        RippleBed bed;
        Task filling;
        Material material;

        /// <summary>Null if the scene has none.</summary>
        public static Water Current { get; private set; }

        public Presets Presets { get; private set; }
        public WaterPreset Preset => Presets.water[0];

        /// <summary>The still water above or below a point. Its FlowZ points along Unity's -Z.</summary>
        public WaterSpot At(Vector3 point) => map.At(point.x, -point.z);

        void Awake()
        {
            Presets = JsonUtility.FromJson<Presets>(presets.text);
            map = textures.Read();
            Current = this;
            if (Presets.tier[0].ripples == 0 || !SystemInfo.supportsComputeShaders)
                return;
            values = JsonUtility.FromJson<KernelValues>(kernelValues.text).ripples;
            clock = new StepClock(Presets.tier[0].rate);
            kernels = ComputeKernels.ForRipples(shaders, values);
            passes = new RipplePasses(kernels, values, Preset.half_life, Preset.foam_half_life);
            material = GetComponent<MeshRenderer>().material;
            material.SetTexture("_Ripples", kernels["view"]);
        }

        void LateUpdate()
        {
            int steps = passes == null ? 0 : clock.Advance(Time.deltaTime);
            if (steps == 0)
                return;
            steps = Mathf.Min(steps, StepClock.StepsPerSecond / (int)Presets.tier[0].rate + MostLateSteps);
            Follow(Followed());

            sources.Clear();
            foreach (Stamp stamp in Stamp.Enabled)
                stamp.Stir(this, steps, sources);
            foreach (Floater floater in Floater.Enabled)
                floater.Stir(this, steps, sources);
            int budget = steps * (int)Preset.budget;
            if (sources.Count > budget)
                sources.RemoveRange(budget, sources.Count - budget);
            passes.Update(steps, sources);
        }

        void OnDestroy()
        {
            kernels?.Dispose();
            Destroy(material);
        }

        Transform Followed()
        {
            if (target != null)
                return target;
            if (Stamp.Enabled.Count > 0)
                return Stamp.Enabled[0].transform;
            return Floater.Enabled.Count > 0 ? Floater.Enabled[0].transform : null;
        }

        /// <summary>Another thread fills the next bed, and the window moves when it is ready.</summary>
        void Follow(Transform followed)
        {
            if (filling != null && filling.IsCompleted)
                MoveToBed();
            if (filling != null || followed == null)
                return;
            Vector3 point = followed.position;
            CellRect window = passes.Window.Following(point.x / values.cell, -point.z / values.cell);
            if (bed != null && window.StartsAt(passes.Window))
                return;
            bed = bed ?? new RippleBed(values);
            filling = Task.Run(() => bed.Fill(map, window));
        }

        void MoveToBed()
        {
            filling.Wait(); // throws what the thread threw
            filling = null;
            passes.MoveTo(bed);
            var inCells = new Vector4(passes.Window.X, passes.Window.Z, values.side, 1);
            material.SetVector("_Window", (float)values.cell * inCells);
        }
    }
}

// Written by Imprint; the next export replaces it.
using System;
using System.Collections.Generic;
using UnityEngine;

namespace @NAMESPACE@
{
    /// <summary>Keeps the prints of all Stamps, in a window that follows a target, and shows them.</summary>
    [AddComponentMenu("")] // the Build menu item makes it
    [RequireComponent(typeof(MeshFilter), typeof(MeshRenderer))]
    public class Ground : MonoBehaviour
    {
        static readonly string[] Looks = { "color", "normals", "displaced", "treads" };

        [Tooltip("What the window follows. If empty, the Stamp that was enabled first.")]
        public Transform target;
        public TerrainTiles tiles;
        public TextAsset presets;
        public TextAsset kernelValues;
        public TextAsset profiles;
        public ComputeShader[] shaders;

        readonly List<Contact> contacts = new List<Contact>();
        GroundValues values;
        TierPreset tier;
        StepClock clock;
        ComputeKernels kernels;
        GroundPasses passes;
        Material material;
        Mesh patch;

        void Start()
        {
            if (!SystemInfo.supportsComputeShaders)
            {
                Debug.LogWarning("There will be no prints: this device has no compute shaders.", this);
                return;
            }
            values = JsonUtility.FromJson<KernelValues>(kernelValues.text).ground;
            tier = JsonUtility.FromJson<Presets>(presets.text).tier[0];
            clock = new StepClock(tier.rate);
            kernels = ComputeKernels.ForGround(shaders, values.side, tier.precision == "8-bit");
            passes = new GroundPasses(kernels, values, profiles.GetData<float>().ToArray());

            material = GetComponent<MeshRenderer>().material;
            material.SetTexture("_Prints", kernels["view"]);
            material.SetTexture("_Marks", kernels["marksView"]);
            material.SetFloat("_HeightRange", values.height_range);
            material.SetFloat("_Look", Array.IndexOf(Looks, tier.look));
        }

        void LateUpdate()
        {
            int steps = passes == null ? 0 : clock.Advance(Time.deltaTime);
            if (steps == 0)
                return;
            Follow(target != null || Stamp.Enabled.Count == 0 ? target : Stamp.Enabled[0].transform);

            contacts.Clear();
            foreach (Stamp stamp in Stamp.Enabled)
                stamp.Press(values, tiles, contacts);
            int budget = tier.contacts < 0 ? int.MaxValue : steps * (int)tier.contacts;
            if (contacts.Count > budget)
                contacts.RemoveRange(budget, contacts.Count - budget);
            passes.Update(clock.Step, contacts);
        }

        void OnDestroy()
        {
            kernels?.Dispose();
            Destroy(material);
            Destroy(patch);
        }

        void Follow(Transform followed)
        {
            if (followed == null)
                return;
            Vector3 point = followed.position;
            CellRect window = passes.Window.Following(point.x / values.cell, -point.z / values.cell);
            if (patch != null && window.StartsAt(passes.Window))
                return;
            passes.MoveTo(window);

            if (patch == null)
                GetComponent<MeshFilter>().sharedMesh = patch = new Mesh();
            float cell = (float)values.cell;
            tiles.Drape(patch, window.X * cell, -window.EndZ * cell, values.side * cell);
            material.SetVector("_Window", cell * new Vector4(window.X, window.Z, values.side, 1));

            int tile = tiles.IndexAt(point);
            Vector3 corner = tiles.terrains[tile].GetPosition();
            Vector3 size = tiles.terrains[tile].terrainData.size;
            material.SetTexture("_BaseMap", tiles.baseMaps[tile]);
            material.SetVector("_BaseMapArea", new Vector4(corner.x, corner.z, size.x, size.z));
        }
    }
}

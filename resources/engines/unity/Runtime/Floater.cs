// Written by Imprint; the next export replaces it.
using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace @NAMESPACE@
{
    /// <summary>Floats a Rigidbody on the points fitted to a body's hull, and leaves a wake.</summary>
    [AddComponentMenu("Imprint/@NAME@/Floater")]
    [RequireComponent(typeof(Rigidbody))]
    public class Floater : MonoBehaviour
    {
        internal static readonly List<Floater> Enabled = new List<Floater>();

        [Tooltip("A label among the bodies of presets.json. If empty, the first. It sets the mass.")]
        public string body = "";
        [Tooltip("The centre of the hull's bounding box, in m from this transform along its axes.")]
        public Vector3 hullCentre;

        BodyPreset preset;
        Rigidbody rigid;
        Wake[] wakes = new Wake[0];

        void OnEnable() => Enabled.Add(this);

        void OnDisable() => Enabled.Remove(this);

        void Start()
        {
            BodyPreset[] bodies = Water.Current == null ? new BodyPreset[0] : Water.Current.Presets.body;
            preset = Array.Find(bodies, other => string.IsNullOrEmpty(body) || other.label == body);
            if (preset == null)
            {
                string labels = string.Join(", ", bodies.Select(other => other.label));
                Debug.LogError($"A Floater needs Water in the scene, and one of its bodies: {labels}.", this);
                enabled = false;
                return;
            }
            rigid = GetComponent<Rigidbody>();
            rigid.mass = preset.mass;
            rigid.centerOfMass = hullCentre + VectorAt(preset.centre_of_mass, 0);
            wakes = preset.point_forces.Select(force => new Wake()).ToArray();
        }

        void FixedUpdate()
        {
            Water water = Water.Current;
            for (int index = 0; water != null && index < wakes.Length; ++index)
            {
                Vector3 point = PointAt(index);
                WaterSpot spot = water.At(point);
                float wetShare = Mathf.Clamp01(Immersion(point, spot) / preset.point_depths[index]);
                if (wetShare == 0)
                    continue;
                Vector3 slip = rigid.GetPointVelocity(point) - new Vector3(spot.FlowX, 0, -spot.FlowZ);
                Vector3 lift = preset.point_forces[index] * wetShare * Vector3.up;
                rigid.AddForceAtPosition(lift + Drag(slip, wetShare, water.Preset.density), point);
            }
        }

        internal void Stir(Water water, int steps, List<RippleSource> sources)
        {
            for (int index = 0; index < wakes.Length; ++index)
            {
                Vector3 point = PointAt(index);
                WaterSpot spot = water.At(point);
                float under = Immersion(point, spot);
                float fullDepth = preset.point_depths[index];
                double sigma = preset.pontoon_radii[index];
                double volume = Mathf.Clamp01(under / fullDepth) * preset.point_forces[index] /
                                (water.Preset.density * RippleBed.Gravity);
                double felt = water.Preset.wake * Math.Exp(-Mathf.Max(under - fullDepth, 0) / sigma);
                double height = felt * volume / (2 * Math.PI * sigma * sigma);
                var bump = new Bump { X = point.x, Z = -point.z, Height = height };
                wakes[index].MoveTo(bump, sigma, spot, steps, sources);
            }
        }

        /// <summary>On one point, in N. The hull's area is taken as that of a cube of its volume.</summary>
        Vector3 Drag(Vector3 slip, float wetShare, float density)
        {
            float mass = preset.mass / wakes.Length;
            float area = wetShare * Mathf.Pow(preset.volume, 2f / 3) / wakes.Length;
            float perCoefficient = 0.5f * density * area * slip.magnitude;
            float most = 0.5f * mass / Time.fixedDeltaTime; // more could reverse the motion in one step
            float glide = Mathf.Min(preset.horizontal_drag * perCoefficient, most);
            float bob = Mathf.Min(preset.vertical_drag * perCoefficient + preset.linear_drag * mass, most);
            return new Vector3(-glide * slip.x, -bob * slip.y, -glide * slip.z);
        }

        Vector3 PointAt(int index) =>
            rigid.position + rigid.rotation * (hullCentre + VectorAt(preset.points, index));

        static float Immersion(Vector3 point, WaterSpot spot) => spot.Depth > 0 ? spot.Level - point.y : 0;

        static Vector3 VectorAt(float[] numbers, int index) =>
            new Vector3(numbers[3 * index], numbers[3 * index + 1], numbers[3 * index + 2]);
    }
}

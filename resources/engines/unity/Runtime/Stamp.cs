// Written by Imprint; the next export replaces it.
using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace @NAMESPACE@
{
    /// <summary>Put it on a foot or a wheel. It dents the Ground and stirs the Water.</summary>
    [AddComponentMenu("Imprint/@NAME@/Stamp")]
    public class Stamp : MonoBehaviour
    {
        const float DeepestTouch = 0.5f; // m; further under the terrain it is in a cave
        const float DeepestWading = 1.7f; // m

        internal static readonly List<Stamp> Enabled = new List<Stamp>();

        [Tooltip("A name among the tools of kernels/kernels.json. If empty, the first.")]
        public string tool = "";
        [Tooltip("The load on it, in kg.")]
        public float mass = 80;
        public bool isLeftFoot;
        [Tooltip("From this transform down to the sole, in m. For a wheel, its radius.")]
        public float soleBelow;
        [Tooltip("It presses while the sole is less than this above the ground, in m.")]
        public float touchHeight = 0.03f;
        [Tooltip("Toward the toe, in this transform's axes. A wheel heads where it moves.")]
        public Vector3 toeDirection = Vector3.forward;
        [Tooltip("The radius of the water that it pushes aside, in m.")]
        public float girth = 0.14f;

        readonly List<Placement> placements = new List<Placement>();
        readonly WheelTrack track = new WheelTrack();
        Wake wake;

        Vector3 Sole => transform.position + soleBelow * Vector3.down;

        void OnEnable()
        {
            track.Lift();
            wake = new Wake();
            Enabled.Add(this);
        }

        void OnDisable() => Enabled.Remove(this);

        internal void Press(GroundValues ground, TerrainTiles tiles, List<Contact> contacts)
        {
            Vector3 sole = Sole;
            float clearance = sole.y - tiles.HeightAt(sole);
            if (clearance > touchHeight || clearance < -DeepestTouch || !tiles.Covers(sole))
            {
                track.Lift();
                return;
            }
            ToolValues shape = ToolAmong(ground.tools);
            placements.Clear();
            if (shape.rolls)
                track.RollTo(sole.x, -sole.z, placements);
            else
                placements.Add(Footfall(sole, shape));

            Footing footing = Footing.Of(ground, shape, mass, tiles.LayerWeightsAt(sole));
            if (footing.Thickness <= 0)
                return;
            foreach (Placement placement in placements)
                contacts.Add(Contact.Of(ground, shape, placement, footing));
        }

        internal void Stir(Water water, int steps, List<RippleSource> sources)
        {
            Vector3 sole = Sole;
            WaterSpot spot = water.At(sole);
            float under = Mathf.Min(spot.Level - sole.y, spot.Depth);
            float pushedAside = under < DeepestWading ? 0.3f * Mathf.Clamp(under, 0, 2.5f * girth) : 0;
            var bump = new Bump { X = sole.x, Z = -sole.z, Height = water.Preset.wake * pushedAside };
            wake.MoveTo(bump, girth, spot, steps, sources);
        }

        Placement Footfall(Vector3 sole, ToolValues shape)
        {
            Vector3 toe = transform.TransformDirection(toeDirection);
            double bearing = Math.Atan2(toe.x, toe.z);
            return new Placement
            {
                X = sole.x,
                Z = -sole.z,
                HeadingX = Math.Sin(bearing),
                HeadingZ = -Math.Cos(bearing),
                IsMirrored = isLeftFoot != shape.is_left
            };
        }

        ToolValues ToolAmong(ToolValues[] tools)
        {
            ToolValues named = Array.Find(tools, other => other.name == tool);
            if (named == null && !string.IsNullOrEmpty(tool))
            {
                string names = string.Join(", ", tools.Select(other => other.name));
                Debug.LogError($"There is no tool \"{tool}\". Using the first of: {names}.", this);
                tool = "";
            }
            return named ?? tools[0];
        }
    }
}

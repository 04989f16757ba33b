// Written by Imprint; the next export replaces it.
using System;
using System.Runtime.InteropServices;

namespace @NAMESPACE@
{
    /// <summary>One press of a tool, in the 120 bytes that the kernels read.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Contact
    {
        public int CellX, CellZ;
        public float InCellX, InCellZ;
        public float AcrossX, AcrossZ, AlongX, AlongZ;
        public float HalfWidth, HalfLength;
        public float PerMetreAcross, PerMetreAlong;
        public int TexelsAcross, TexelsAlong, FirstTexel, TreadTool;
        public int Mode, Material;
        public float Heading, Rolled;
        public float Sinkage, Thickness;
        public float Upright, Pitch, Push;
        public float BermWidth, VolumeScale, WeightScale;
        public uint PressedVolume, BermWeights;

        /// <summary>A contact on level ground.</summary>
        public static Contact Of(GroundValues ground, ToolValues tool, Placement place, Footing footing)
        {
            double cell = ground.cell;
            double width = tool.size[0];
            double length = tool.size[1];
            double narrowSide = tool.rolls ? width : Math.Min(width, length);
            var contact = new Contact
            {
                CellX = (int)Math.Floor(place.X / cell),
                CellZ = (int)Math.Floor(place.Z / cell),
                AcrossX = (float)-place.HeadingZ,
                AcrossZ = (float)place.HeadingX,
                AlongX = (float)place.HeadingX,
                AlongZ = (float)place.HeadingZ,
                HalfWidth = (float)(width / 2),
                HalfLength = (float)((tool.rolls ? WheelTrack.StripLength : length) / 2),
                PerMetreAcross = (float)((place.IsMirrored ? -1 : 1) / width),
                PerMetreAlong = (float)(1 / length),
                TexelsAcross = tool.texels[0],
                TexelsAlong = tool.texels[1],
                FirstTexel = tool.first_texel,
                Mode = tool.rolls ? 1 : 0,
                Material = footing.Material,
                Heading = (float)(Math.Atan2(place.HeadingX, -place.HeadingZ) / (2 * Math.PI)),
                Rolled = tool.rolls ? (float)(place.Rolled % length) : 0,
                Sinkage = footing.Sinkage,
                Thickness = footing.Thickness,
                Upright = 1,
                BermWidth = (float)Math.Max(Math.Min(Math.Max(narrowSide / 2, footing.Sinkage), 1), 3 * cell)
            };
            contact.InCellX = (float)(place.X - contact.CellX * cell);
            contact.InCellZ = (float)(place.Z - contact.CellZ * cell);

            // The kernels sum in whole numbers, which must stay within 32 bits.
            double cellsReached = (2 * contact.ReachX(cell) + 1) * (2 * contact.ReachZ(cell) + 1);
            contact.WeightScale = (float)(2e9 / cellsReached);
            contact.VolumeScale = contact.WeightScale / (4 * ground.height_range);
            return contact;
        }

        /// <summary>Holds all the cells that it and its berm can change.</summary>
        public CellRect Area(double cell) =>
            CellRect.Around(CellX + InCellX / cell, CellZ + InCellZ / cell, ReachX(cell), ReachZ(cell));

        double ReachX(double cell) => Reach(AcrossX, AlongX, cell);

        double ReachZ(double cell) => Reach(AcrossZ, AlongZ, cell);

        double Reach(float across, float along, double cell) =>
            (Math.Abs(across) * HalfWidth + Math.Abs(along) * HalfLength + BermWidth) / cell + 1;
    }
}

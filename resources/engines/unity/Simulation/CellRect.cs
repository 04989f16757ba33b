// Written by Imprint; the next export replaces it.
using System;

namespace @NAMESPACE@
{
    /// <summary>The cells from (X, Z) up to, but without, (EndX, EndZ).</summary>
    public struct CellRect
    {
        /// <summary>Cells along the widest group of any pass. Rectangles start and end on it.</summary>
        public const int Block = 16;

        public readonly int X, Z, EndX, EndZ;

        public CellRect(int x, int z, int endX, int endZ)
        {
            X = x;
            Z = z;
            EndX = endX;
            EndZ = endZ;
        }

        public static CellRect Square(int x, int z, int side) => new CellRect(x, z, x + side, z + side);

        /// <summary>The whole blocks that hold all within a reach of a point, both in cells.</summary>
        public static CellRect Around(double x, double z, double reachX, double reachZ) =>
            new CellRect(BlockOf(x - reachX), BlockOf(z - reachZ),
                         BlockOf(x + reachX) + Block, BlockOf(z + reachZ) + Block);

        public bool IsEmpty => EndX <= X || EndZ <= Z;

        public bool StartsAt(CellRect other) => X == other.X && Z == other.Z;

        public CellRect Within(CellRect other) =>
            new CellRect(Math.Max(X, other.X), Math.Max(Z, other.Z),
                         Math.Min(EndX, other.EndX), Math.Min(EndZ, other.EndZ));

        public CellRect Including(CellRect other)
        {
            if (IsEmpty || other.IsEmpty)
                return IsEmpty ? other : this;
            return new CellRect(Math.Min(X, other.X), Math.Min(Z, other.Z),
                                Math.Max(EndX, other.EndX), Math.Max(EndZ, other.EndZ));
        }

        public CellRect Grown(int cells) => new CellRect(X - cells, Z - cells, EndX + cells, EndZ + cells);

        /// <summary>This square, centred anew once the cell (x, z) is an eighth of it off centre.</summary>
        public CellRect Following(double x, double z)
        {
            int side = EndX - X;
            double centredX = x - side / 2.0;
            double centredZ = z - side / 2.0;
            if (Math.Max(Math.Abs(centredX - X), Math.Abs(centredZ - Z)) < Math.Max(side / 8, Block))
                return this;
            return Square(BlockOf(centredX + Block / 2), BlockOf(centredZ + Block / 2), side);
        }

        static int BlockOf(double cell) => (int)Math.Floor(cell / Block) * Block;
    }
}

// Written by Imprint; the next export replaces it.
using System;

namespace @NAMESPACE@
{
    /// <summary>The still water at one point.</summary>
    public struct WaterSpot
    {
        public float Level, Depth; // m; land has no depth
        public float FlowX, FlowZ; // m/s
    }

    /// <summary>The still water over the terrain, on a grid whose outer samples lie on its bounds.</summary>
    public class WaterMap
    {
        readonly double west, north, width, length;

        public WaterMap(int columns, int rows, double west, double north, double width, double length)
        {
            Spots = new WaterSpot[rows, columns];
            this.west = west;
            this.north = north;
            this.width = width;
            this.length = length;
        }

        /// <summary>By row from the north, and column from the west.</summary>
        public WaterSpot[,] Spots { get; }

        /// <summary>Beyond the bounds there is land.</summary>
        public WaterSpot At(double x, double z)
        {
            int lastColumn = Spots.GetLength(1) - 1;
            int lastRow = Spots.GetLength(0) - 1;
            double across = (x - west) / width * lastColumn;
            double down = (z - north) / length * lastRow;
            if (!(across >= 0 && across <= lastColumn && down >= 0 && down <= lastRow))
                return new WaterSpot();
            int column = Math.Min((int)across, lastColumn - 1);
            int row = Math.Min((int)down, lastRow - 1);
            return Mix(Mix(Spots[row, column], Spots[row, column + 1], (float)(across - column)),
                       Mix(Spots[row + 1, column], Spots[row + 1, column + 1], (float)(across - column)),
                       (float)(down - row));
        }

        static WaterSpot Mix(WaterSpot from, WaterSpot to, float part) => new WaterSpot
        {
            Level = from.Level + part * (to.Level - from.Level),
            Depth = from.Depth + part * (to.Depth - from.Depth),
            FlowX = from.FlowX + part * (to.FlowX - from.FlowX),
            FlowZ = from.FlowZ + part * (to.FlowZ - from.FlowZ)
        };
    }
}

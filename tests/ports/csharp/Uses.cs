// Uses Swept.cs as a game would, rightly and wrongly. Prints "name: outcome" for ../csharp.test.ts.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading.Tasks;
using static Swept;

static class Uses
{
    static readonly int[,] Tiles =
    {
        { 1, 0, 0, 0, 0, 0, 0, 1 },
        { 1, 0, 0, 0, 0, 0, 0, 1 },
        { 1, 0, 0, 0, 2, 1, 0, 1 },
        { 1, 1, 1, 1, 1, 1, 1, 1 },
    };
    static readonly Kinds Ramps = new Kinds { [2] = Kind.TopLeft };
    static readonly Box Player = new Box(28, 38, 8, 10);
    static readonly Box[] Floor = { new Box(0, 48, 128, 16) };
    static readonly Vec Fall = new Vec(0, 1);

    static void Show(string name, Func<object> use)
    {
        try { Console.WriteLine($"{name}: {use()}"); }
        catch (ArgumentNullException error) { Console.WriteLine($"{name}: null {error.ParamName}"); }
        catch (ArgumentException error) { Console.WriteLine($"{name}: {error.Message}"); }
    }

    // The bytes that 1,000 frames allocate, after as many to let the lists grow.
    static long Garbage(Action<int> frame)
    {
        for (int i = 0; i < 1000; i++) frame(i);
        long before = GC.GetAllocatedBytesForCurrentThread();
        for (int i = 0; i < 1000; i++) frame(i);
        return GC.GetAllocatedBytesForCurrentThread() - before;
    }

    static void Frames()
    {
        var solids = new List<Box>();
        var coins = new List<Box>();
        var lifts = new List<Box> { new Box(40, 20, 30, 8) };
        var result = new WalkResult();
        Show("new results", () => Garbage(i => Move(Player, Fall, TilesNear(Tiles, 16, Player, Fall))));
        Show("Move at rest", () => Garbage(i =>
        {
            TilesNear(Tiles, 16, Player, Fall, into: solids);
            Move(Player, Fall, solids, into: result);
            OnGround(Player, solids);
        }));
        Show("Walk at rest", () => Garbage(i =>
        {
            TilesNear(Tiles, 16, Player, Fall, Ramps, into: solids);
            Walk(Player, Fall, solids, into: result, step: 4, snap: 4);
        }));
        Show("a crowd", () => Garbage(i =>
        {
            TilesAround(Tiles, 16, Player, Fall, 1, into: solids);
            Move(Player, Fall, solids, into: result);
        }));
        Show("everything, anywhere", () => Garbage(i =>
        {
            var box = At(Player, i % 125, i % 47);
            var v = new Vec(i % 31 - 15, i % 23 - 11);
            TilesNear(Tiles, 16, box, v, Ramps, lifts, into: solids);
            Walk(box, v, solids, into: result, step: 4, snap: 4, nudge: 2);
            Crossed(result, Floor, into: coins);
            MoveBall(new Circle(box.X, box.Y, 3), v, solids, into: result);
            Carry(box, Floor[0], v, solids);
            Raycast(box.Position, v, solids);
        }));
    }

    static void Keeping()
    {
        Show("kept results", () =>
        {
            List<Box> near = TilesNear(Tiles, 16, Player, Fall);
            MoveResult kept = Move(Player, Fall, near);
            Func<string> state = () =>
                string.Join(" ", near.Concat(kept.Path).Concat(kept.Contacts.Select(c => c.Other)));
            string before = state();
            var other = At(Player, 100, 5);
            Move(other, new Vec(50, 0), TilesNear(Tiles, 16, other, new Vec(50, 0)));
            return $"{kept.Position} {kept.Contacts.Count} {state() == before}";
        });
        Show("a refilled result", () =>
        {
            WalkResult result = Walk(Player, Fall, Floor);
            Walk(Player, -Fall, Floor, into: result);
            return $"{result.Position} {result.Contacts.Count} {result.Path.Count} {result.Floor != null}";
        });
        Show("coins after the player has moved", () =>
        {
            Box player = Player;
            var v = new Vec(60, 0);
            MoveResult result = Move(player, v, Floor);
            player.Position = result.Position;
            v.X = 0;
            return Crossed(result, new[] { new Box(50, 40, 4, 4) }).Count;
        });
        Show("a changed result", () =>
        {
            WalkResult result = Walk(Player, Fall, Floor);
            Contact contact = result.Contacts[0];
            contact.Normal.Y = result.Position.Y = 7;
            result.Contacts[0] = contact;
            Walk(Player, Fall, Floor, into: result);
            return $"{result.Position} {result.Contacts[0].Normal}";
        });
        Show("threads", () =>
        {
            Func<int, Vec> walk = i =>
            {
                var v = new Vec(i % 60, 1);
                return Walk(Player, v, TilesNear(Tiles, 16, Player, v, Ramps)).Position;
            };
            Func<Vec[]> all = () => Enumerable.Range(0, 5000).Select(walk).ToArray();
            var tasks = new[] { Task.Run(all), Task.Run(all), Task.Run(all) };
            Vec[] alone = all();
            return tasks.All(task => task.Result.SequenceEqual(alone));
        });
    }

    static void Margins()
    {
        Show("a roof over two steps", () =>
        {
            int[,] tiles = { { 0, 1, 0 }, { 0, 0, 1 }, { 0, 2, 0 }, { 1, 0, 0 } };
            var kinds = new Kinds { [2] = Kind.Ledge };
            var box = new Box(15, 40, 16, 8);
            var v = new Vec(2, 1);
            List<Box> near = TilesNear(tiles, 16, box, v, kinds);
            List<Box> all = TilesAround(tiles, 16, box, v, double.PositiveInfinity, kinds);
            return $"{Walk(box, v, near, step: 16).Position} {Walk(box, v, all, step: 16).Position}";
        });
        Show("a player under a lift that came down", () =>
        {
            var tiles = new int[5, 8];
            for (int i = 0; i < 40; i++) tiles[i / 8, i % 8] = i >= 32 || i % 8 < 3 || i % 8 == 7 ? 1 : 0;
            var box = new Box(60, 48, 12, 16);
            var v = new Vec(0, 0.3);
            var lift = new Box(48, 40.2, 48, 8);
            WalkResult result = Walk(box, v, TilesNear(tiles, 16, box, v, others: new[] { lift }));
            return $"{result.Position} {result.Stuck}";
        });
        Show("a List of crates", () =>
        {
            var crates = new List<Box> { new Box(900, 0, 1, 1), new Box(0, 0, 2, 2) };
            List<Box> near = TilesNear(Tiles, 16, Player, Fall, Ramps, crates);
            return $"{crates.Count} {near.SequenceEqual(TilesNear(Tiles, 16, Player, Fall, Ramps).Concat(crates))}";
        });
        Show("a margin of the game's own", () => string.Join(" ", TilesAround(Tiles, 16, Player, Fall, 1)));
    }

    static void Slips()
    {
        Func<Box, object> among = solid => Move(Player, Fall, new[] { solid }).Position;
        Show("NaN move", () => Move(Player, new Vec(0, double.NaN), Floor));
        Show("NaN position", () => Walk(At(Player, double.NaN, 0), Fall, Floor));
        Show("no size", () => Move(new Box { X = 1, Y = 2 }, Fall, Floor));
        Show("no radius", () => MoveBall(new Circle(), Fall, Floor));
        Show("NaN ray", () => Raycast(new Vec(double.NaN, 0), Fall, Floor));
        Show("NaN solid", () => among(new Box(0, double.NaN, 9, 9)));
        Show("negative solid", () => among(new Box(0, 64, 128, -16)));
        Show("flat ramp", () => among(new Box(0, 48, 128, 0, cutCorner: Corner.TopLeft)));
        Show("one-way ceiling", () => among(new Box(0, 0, 9, 9, true, Corner.BottomLeft)));
        Show("negative step", () => Walk(Player, Fall, Floor, step: -4));
        Show("no tile size", () => TilesNear(Tiles, 0, Player, Fall));
        Show("NaN on tiles", () => TilesNear(Tiles, 16, Player, new Vec(double.NaN, 0)));
        Show("NaN margin", () => TilesAround(Tiles, 16, Player, Fall, double.NaN));
        Show("no solids", () => Move(Player, Fall, null));
        Show("no result", () => Move(Player, Fall, Floor, into: null));
        Show("no list", () => TilesAround(Tiles, 16, Player, Fall, 1, into: null));
        Show("NaN crate", () => TilesNear(Tiles, 16, Player, Fall, others: new[] { new Box(0, double.NaN, 9, 9) }));
        var both = new List<Box>(Floor);
        Show("one list for two", () => TilesNear(Tiles, 16, Player, Fall, others: both, into: both));
        Show("lift among solids", () => Carry(Player, Floor[0], new Vec(2, 3), Floor).Position);
    }

    static void Main()
    {
        Frames();
        Keeping();
        Margins();
        Slips();
    }
}

// Answers scenes.bin with Swept.cs. The layouts are in ../format.ts.
// One list and one result serve every scene, so anything left over from the last would show.
using System.Collections.Generic;
using System.IO;
using System.Linq;
using static Swept;

static class Driver
{
    enum Call { Move, Walk, Carry, Bounce, Roll, Raycast }

    static readonly Kinds Legend = new Kinds
    {
        [2] = Kind.Ledge, [3] = Kind.TopLeft, [4] = Kind.TopRight,
        [5] = Kind.BottomLeft, [6] = Kind.BottomRight, [7] = Kind.Empty,
    };
    static readonly List<Box> near = new List<Box>();
    static readonly WalkResult result = new WalkResult();
    static BinaryReader input;
    static BinaryWriter output;

    static double Take() => input.ReadDouble();

    static Box TakeSolid() =>
        new Box(Take(), Take(), Take(), Take(), Take() != 0, (Corner)(int)Take());

    static double Bit(bool flag) => flag ? 1 : 0;

    static void Put(params double[] numbers)
    {
        foreach (double number in numbers) output.Write(number);
    }

    static void Put(Contact contact)
    {
        Put(contact.Time, contact.Normal.X, contact.Normal.Y, contact.Position.X, contact.Position.Y);
        Put(contact.Other.X, contact.Other.Y, contact.Other.W, contact.Other.H);
    }

    static void Put(Contact? contact)
    {
        Put(Bit(contact != null));
        if (contact != null) Put(contact.Value);
    }

    static void Put(MoveResult moved)
    {
        Put(moved.Position.X, moved.Position.Y, Bit(moved.Stuck), moved.Contacts.Count);
        foreach (var contact in moved.Contacts) Put(contact);
    }

    static void Answer()
    {
        var call = (Call)(int)Take();
        var box = new Box(Take(), Take(), Take(), Take());
        var v = new Vec(Take(), Take());
        double step = Take(), snap = Take(), nudge = Take(), steepest = Take();
        var extra = TakeSolid();
        var listed = new Box[(int)Take()];
        for (int i = 0; i < listed.Length; i++) listed[i] = TakeSolid();
        double size = Take();
        int rows = (int)Take(), columns = (int)Take();
        var tiles = new int[rows, columns];
        for (int i = 0; i < tiles.Length; i++) tiles[i / columns, i % columns] = (int)Take();
        IList<Box> solids = listed;
        if (rows > 0) solids = TilesNear(tiles, size, box, v, Legend, into: near);

        switch (call)
        {
            case Call.Move:
                Put(Move(box, v, solids, result));
                Put(Crossed(result, new[] { extra }).Count);
                Put(Bit(OnGround(At(box, result.Position.X, result.Position.Y), solids)));
                foreach (var solid in listed)
                {
                    var swept = Sweep(box, v, solid);
                    Put(Bit(Overlaps(box, solid)), Bit(swept.Hit), swept.Time);
                    Put(swept.Normal.X, swept.Normal.Y);
                }
                break;
            case Call.Walk:
                Put(Walk(box, v, solids, result, step, snap, nudge, steepest));
                Put(Crossed(result, new[] { extra }).Count);
                Put(result.Floor);
                break;
            case Call.Carry:
                // Carry takes the first solid that equals the lift for the lift, so a twin comes second.
                if (solids.Contains(extra)) solids = new[] { extra }.Concat(solids).ToList();
                var carried = Carry(box, extra, v, solids);
                Put(carried.Position.X, carried.Position.Y, Bit(carried.Crushed));
                break;
            case Call.Raycast:
                Put(Raycast(box.Position, v, solids));
                break;
            default:
                Put(MoveBall(new Circle(box.X, box.Y, box.W), v, solids, result, call == Call.Roll));
                Put(Crossed(result, new[] { extra }).Count);
                break;
        }
    }

    static void Main()
    {
        using (input = new BinaryReader(new MemoryStream(File.ReadAllBytes("scenes.bin"))))
        using (output = new BinaryWriter(File.Create("answers.bin")))
        {
            while (input.BaseStream.Position < input.BaseStream.Length) Answer();
        }
    }
}

// Swept collision for boxes, ramps and balls, from the course Swept.
// MIT licence.
//
// A Swept.Box is its top-left corner and its size. y points down.
// Once a frame, call Swept.Move, Walk or MoveBall with velocity * dt, and put
// the box at the Position that comes back. Call Carry before a platform
// moves, and TilesNear to read a tile map.
// Vector2 holds 32-bit floats, so keep a Box, and convert only to draw.
//
// To make no garbage, keep one list and one result, and pass them as `into`:
//     Swept.TilesNear(tiles, size, box, v, into: solids);
//     Swept.Move(box, v, solids, into: result);

using System;
using System.Collections.Generic;

public static class Swept
{
    // [Vec2]
    // A point or a displacement. y points down.
    public struct Vec
    {
        public double X, Y;

        public Vec(double x, double y) { X = x; Y = y; }

        public static Vec operator +(Vec a, Vec b) =>
            new Vec(a.X + b.X, a.Y + b.Y);
        public static Vec operator -(Vec a, Vec b) =>
            new Vec(a.X - b.X, a.Y - b.Y);
        public static Vec operator -(Vec v) => new Vec(-v.X, -v.Y);
        public static Vec operator *(Vec v, double k) =>
            new Vec(v.X * k, v.Y * k);
        public static Vec operator *(double k, Vec v) => v * k;

        public override string ToString() =>
            FormattableString.Invariant($"({X}, {Y})");
    }

    // [AABB Solid]
    // An axis-aligned box: its top-left corner and its size.
    public struct Box
    {
        public double X, Y, W, H;
        public bool OneWay; // If true, only its top blocks.
        public Corner CutCorner; // Makes it a ramp.

        public Box(
            double x, double y, double w, double h,
            bool oneWay = false, Corner cutCorner = Corner.None)
        {
            X = x; Y = y; W = w; H = h; OneWay = oneWay; CutCorner = cutCorner;
        }

        public Vec Position
        {
            get { return new Vec(X, Y); }
            set { X = value.X; Y = value.Y; }
        }

        public override string ToString() =>
            FormattableString.Invariant($"Box({X}, {Y}, {W}, {H})");
    }

    // [Solid]
    // The half of a box that is cut off to leave a ramp. TopLeft is a floor
    // that rises to the right, and the bottom two are sloped ceilings.
    public enum Corner { None, TopLeft, TopRight, BottomLeft, BottomRight }

    // [Circle]
    // A circle: its centre and its radius.
    public struct Circle
    {
        public double X, Y, R;

        public Circle(double x, double y, double r) { X = x; Y = y; R = r; }

        public Vec Position
        {
            get { return new Vec(X, Y); }
            set { X = value.X; Y = value.Y; }
        }
    }

    // [Span]
    // A stretch of time: 0 is the start of this frame and 1 its end.
    public struct Span
    {
        public double Entry, Exit;

        public Span(double entry, double exit) { Entry = entry; Exit = exit; }
    }

    // [Hit]
    // The first touch of a sweep.
    public struct Hit
    {
        public double Time; // The fraction of the move made before it.
        public Vec Normal; // Points out of the face that was hit.
        public Vec Position; // Where the circle's centre is then.
    }
    // [end]

    // ---- Checking input, and lending lists ----

    // Lists that last until the next call from the game, so that a frame
    // makes no garbage. None of them is ever handed to the game.
    static class Scratch<T>
    {
        [ThreadStatic] public static int Lent;
        [ThreadStatic] static List<List<T>> lists = new List<List<T>>();

        public static List<T> List()
        {
            // The initialiser runs on the first thread only.
            if (lists == null) lists = new List<List<T>>();
            if (Lent == lists.Count) lists.Add(new List<T>());
            List<T> list = lists[Lent++];
            list.Clear();
            return list;
        }
    }

    static readonly List<SolidHit> NoHits = new List<SolidHit>();

    // Unlike AddRange, this makes no garbage in any runtime. Here and in a
    // slide, hits and legs go by index: Mono's foreach is slow on big structs.
    static void AddAll<T>(List<T> list, List<T> more)
    {
        for (int i = 0; i < more.Count; i++) list.Add(more[i]);
    }

    // Unlike Equals, this makes no garbage.
    static bool Same(Box a, Box b)
    {
        return a.X == b.X && a.Y == b.Y && a.W == b.W && a.H == b.H
            && a.OneWay == b.OneWay && a.CutCorner == b.CutCorner;
    }

    static bool IsFinite(double x) => Math.Abs(x) <= double.MaxValue;

    static void CheckMade(object thing, string name)
    {
        if (thing == null) throw new ArgumentNullException(name);
    }

    static void CheckVec(Vec v, string name)
    {
        if (IsFinite(v.X) && IsFinite(v.Y)) return;
        throw new ArgumentException($"{name} must be finite, but is {v}.");
    }

    static void CheckMover(Box box)
    {
        CheckVec(box.Position, "The mover's position");
        if (box.W > 0 && box.H > 0 && IsFinite(box.W + box.H)) return;
        throw new ArgumentException(
            $"The mover needs a size above 0, but is {box}. "
            + "For a point, use Raycast.");
    }

    static void CheckSolid(Box solid)
    {
        bool ramp = IsRamp(solid);
        string fault;
        if (!IsFinite(solid.X + solid.Y + solid.W + solid.H))
            fault = "A solid must be finite";
        else if (solid.W < 0 || solid.H < 0)
            fault = "A solid cannot have a negative size";
        else if (ramp && (solid.W == 0 || solid.H == 0))
            fault = "A ramp needs a width and a height";
        else if (ramp && solid.OneWay && Facing(solid).Y > 0)
            fault = "A sloped ceiling cannot be one-way";
        else return;
        throw new ArgumentException($"{fault}: {solid}.");
    }

    static void CheckGait(Gait gait)
    {
        double least = Math.Min(Math.Min(gait.Step, gait.Snap), gait.Nudge);
        double sum = gait.Step + gait.Snap + gait.Nudge;
        if (least >= 0 && IsFinite(sum) && gait.Steepest >= 0) return;
        throw new ArgumentException(
            "step, snap, nudge and steepest must be numbers, 0 or more.");
    }

    static void CheckTiles(
        int[,] tiles, double size, Box box, Vec v, Kinds kinds, List<Box> into)
    {
        CheckMade(tiles, nameof(tiles));
        CheckMade(kinds, nameof(kinds));
        CheckMade(into, nameof(into));
        if (!(size > 0 && IsFinite(size)))
            throw new ArgumentException("A tile needs a size above 0.");
        CheckVec(box.Position, "The mover's position");
        CheckVec(new Vec(box.W, box.H), "The mover's size");
        CheckVec(v, "v");
    }

    static void CheckOthers(IList<Box> others, List<Box> into)
    {
        if (ReferenceEquals(others, into))
            throw new ArgumentException("others and into must be two lists.");
        for (int i = 0; i < others.Count; i++) CheckSolid(others[i]);
    }

    static void CheckMargin(double margin)
    {
        if (double.IsNaN(margin)) throw new ArgumentException("margin is NaN.");
    }

    // Starts a call from the game: checks it, and takes back all lent lists.
    // The solids come back as a List, whose foreach makes no garbage.
    static List<Box> Begin(Vec v, IList<Box> solids)
    {
        CheckVec(v, "v");
        CheckMade(solids, nameof(solids));
        Scratch<Box>.Lent = Scratch<SolidHit>.Lent = 0;
        Scratch<Leg>.Lent = Scratch<Lift>.Lent = 0;
        List<Box> all = Scratch<Box>.List();
        for (int i = 0; i < solids.Count; i++)
        {
            Box solid = solids[i];
            CheckSolid(solid);
            all.Add(solid);
        }
        return all;
    }

    static List<Box> Begin(Box box, Vec v, IList<Box> solids)
    {
        CheckMover(box);
        return Begin(v, solids);
    }

    static List<Box> Begin(Vec p, Vec v, IList<Box> solids)
    {
        CheckVec(p, "The ray's start");
        return Begin(v, solids);
    }

    static List<Box> Begin(Circle ball, Vec v, IList<Box> solids)
    {
        CheckVec(ball.Position, "The ball's position");
        if (ball.R > 0 && IsFinite(ball.R)) return Begin(v, solids);
        throw new ArgumentException("A ball needs a radius above 0.");
    }

    // A lift that is also among the solids would block its own rider.
    // A Box has no identity, so the first that equals it is taken for it.
    static List<Box> Begin(Box box, Box lift, Vec v, IList<Box> solids)
    {
        CheckSolid(lift);
        List<Box> all = Begin(box, v, solids);
        for (int i = 0; i < all.Count; i++)
        {
            if (!Same(all[i], lift)) continue;
            all.RemoveAt(i);
            break;
        }
        return all;
    }

    // ---- One box and another ----

    // [at]
    // A copy of `box` with its corner at x, y.
    public static Box At(Box box, double x, double y)
    {
        return new Box(x, y, box.W, box.H);
    }

    // [shifted]
    // A copy of `box`, moved by `v`.
    static Box Shifted(Box box, Vec v) => At(box, box.X + v.X, box.Y + v.Y);

    // [towards]
    // The move that leads from one place to another.
    static Vec Towards(Box from, Box to) => to.Position - from.Position;

    // [ahead]
    // Where a point is after a share of the move `v`.
    static Vec Ahead(Vec p, Vec v, double time) => p + v * time;

    // [dot]
    // Above 0 if two vectors point the same way, and 0 at a right angle.
    static double Dot(Vec a, Vec b) => a.X * b.X + a.Y * b.Y;

    // [distance]
    // A square root rounds alike in every language.
    static double Distance(Vec a, Vec b) => Math.Sqrt(Dot(b - a, b - a));

    static double Distance(Box a, Box b) => Distance(a.Position, b.Position);

    // [overlaps]
    // Whether two boxes overlap. Boxes that only touch do not.
    public static bool Overlaps(Box a, Box b)
    {
        return a.X < b.X + b.W && b.X < a.X + a.W
            && a.Y < b.Y + b.H && b.Y < a.Y + a.H;
    }
    // [end]

    // ---- Placing a box on a face, and never a last digit past it ----

    // [UP]
    // The normals of a box's four faces.
    static readonly Vec Up = new Vec(0, -1), Down = new Vec(0, 1);
    static readonly Vec Left = new Vec(-1, 0), Right = new Vec(1, 0);

    // [previousFloat]
    // The step from 1 to the next double. double.Epsilon is far smaller.
    const double LastDigit = 1.0 / (1L << 52);

    // The greatest double that is less than `x`. Unity has no BitDecrement.
    public static double PreviousFloat(double x)
    {
        // This step is 0.6 to 1.2 times the gap to the next double down,
        // so the subtraction rounds to that double.
        double step = Math.Abs(x) * 0.6 * LastDigit;
        return x - Math.Max(step, double.Epsilon);
    }

    // [before]
    // Where something `size` long starts, to end at `face` and not past it.
    public static double Before(double face, double size)
    {
        double start = face - size;
        // `face - size + size` can round past `face`, which the next frame
        // would read as an overlap.
        if (start + size > face) return PreviousFloat(start);
        return start;
    }

    // [against]
    // The x or y at which `box` rests on the face with this normal.
    public static double Against(Box box, Box solid, Vec normal)
    {
        if (normal.X < 0) return Before(solid.X, box.W);
        if (normal.X > 0) return solid.X + solid.W;
        if (normal.Y < 0) return Before(solid.Y, box.H);
        return solid.Y + solid.H;
    }

    // [between]
    // `value`, held between two ends that come in either order.
    public static double Between(double value, double a, double b)
    {
        return Math.Min(Math.Max(value, Math.Min(a, b)), Math.Max(a, b));
    }
    // [end]

    // ---- Edges that differ only by rounding are the same edge ----

    // [slackOf]
    // Times a number, this is about eight steps of its last digit.
    const double FewFloats = 1.0 / (1L << 49);

    // How near two edges must be, for this box, to count as one.
    static double SlackOf(Box box)
    {
        // The first part covers numbers that have been through 32-bit floats.
        // The second matters only very far from the origin.
        double far = Math.Abs(box.X) + Math.Abs(box.Y);
        return Math.Min(box.W, box.H) / 4096 + far * FewFloats;
    }

    // [gap]
    // The way from one edge to another, or 0 if they are the same edge.
    static double Gap(double from, double to, double slack)
    {
        if (Math.Abs(to - from) <= slack) return 0;
        return to - from;
    }

    // [reaches]
    // Whether the rectangle around a move to `end` touches `solid`.
    public static bool Reaches(Box box, Box end, Box solid)
    {
        // Twice, since the slack at the end may be a little more.
        double slack = 2 * SlackOf(box);
        double left = solid.X - box.W - slack;
        double right = solid.X + solid.W + slack;
        if (box.X < left && end.X < left) return false;
        if (box.X > right && end.X > right) return false;
        double top = solid.Y - box.H - slack;
        double bottom = solid.Y + solid.H + slack;
        return (box.Y >= top || end.Y >= top)
            && (box.Y <= bottom || end.Y <= bottom);
    }

    // [closing]
    // How fast `v` heads into a face. Along a slant, rounding must not count.
    static double Closing(Vec v, Vec normal)
    {
        double onX = v.X * normal.X;
        double onY = v.Y * normal.Y;
        return Gap(onX, -onY, (Math.Abs(onX) + Math.Abs(onY)) * FewFloats);
    }
    // [end]

    // ---- The slab test: when a moving box is inside a still one ----

    // [Sweep]
    // What a sweep found. The rest means little unless Hit is true.
    public struct SweepResult
    {
        public bool Hit; // Whether it gets inside during this move.
        public double Time; // When it is first in both slabs, from 0 to 1.
        public double Exit; // When it first leaves one.
        public Vec Normal; // Points out of the face that it comes in by.
        public bool Corner; // Whether it enters both slabs at once.
    }

    // [slab]
    const double Infinity = double.PositiveInfinity;

    // When a point that moves by `v` is between two edges.
    // `toMin` and `toMax` are `min - p` and `max - p`: the gaps to them.
    public static Span Slab(double toMin, double toMax, double v)
    {
        if (v > 0) return new Span(toMin / v, toMax / v);
        if (v < 0) return new Span(toMax / v, toMin / v);
        // Still and inside: always. On the very edge does not count.
        if (toMin < 0 && toMax > 0) return new Span(-Infinity, Infinity);
        // Still and outside: never.
        return new Span(Infinity, -Infinity);
    }

    // [bothSlabs]
    // A point is in a box while it is in both its x slab and its y slab.
    public static SweepResult BothSlabs(Span x, Span y, Vec v)
    {
        var swept = new SweepResult();
        swept.Time = Math.Max(x.Entry, y.Entry);
        swept.Exit = Math.Min(x.Exit, y.Exit);
        swept.Hit = swept.Time < swept.Exit
            && swept.Time >= 0 && swept.Time <= 1;
        // The axis that enters last names the face. A tie goes to y.
        if (x.Entry > y.Entry) swept.Normal = new Vec(v.X > 0 ? -1 : 1, 0);
        else swept.Normal = new Vec(0, v.Y > 0 ? -1 : 1);
        swept.Corner = x.Entry == y.Entry;
        return swept;
    }

    // [sweep]
    // Sweeps box `a` by `v` against the still box `b`.
    public static SweepResult Sweep(Box a, Vec v, Box b)
    {
        // The gaps from a's corner to b grown by a's size. These are the very
        // sums that Overlaps compares, so the two cannot round apart.
        Span x = Slab(b.X - (a.X + a.W), b.X + b.W - a.X, v.X);
        Span y = Slab(b.Y - (a.Y + a.H), b.Y + b.H - a.Y, v.Y);
        SweepResult swept = BothSlabs(x, y, v);
        // A division can put the hit just after 1, while the sum ends inside.
        if (swept.Time > 1 && Overlaps(Shifted(a, v), b))
        {
            swept.Hit = true;
            swept.Time = 1;
        }
        return swept;
    }
    // [end]

    // ---- Ramps: boxes with one more face, the slant ----

    // [facing]
    static bool IsRamp(Box solid) => solid.CutCorner != Corner.None;

    // The signs of the slant's normal, which points at the cut corner.
    static Vec Facing(Box ramp)
    {
        Corner cut = ramp.CutCorner;
        return new Vec(
            cut == Corner.TopLeft || cut == Corner.BottomLeft ? -1 : 1,
            cut == Corner.TopLeft || cut == Corner.TopRight ? -1 : 1);
    }

    // [slantNormal]
    // The slant's normal, at length 1.
    static Vec SlantNormal(Box ramp)
    {
        Vec signs = Facing(ramp);
        // Only the ratio of the sides counts, so any units give these digits.
        double x = ramp.H / Math.Max(ramp.W, ramp.H);
        double y = ramp.W / Math.Max(ramp.W, ramp.H);
        return new Vec(
            signs.X * Math.Sqrt(x * x / (x * x + y * y)),
            signs.Y * Math.Sqrt(y * y / (x * x + y * y)));
    }

    // [isSlanted]
    // Whether a normal is neither level nor upright.
    static bool IsSlanted(Vec normal) => normal.X != 0 && normal.Y != 0;

    // [slantY]
    // The y of the slant's line, at the corner of `box` that meets it first.
    static double SlantY(Box box, Box ramp)
    {
        Vec signs = Facing(ramp);
        double foot = signs.X < 0 ? box.X + box.W : box.X;
        double rise = (foot - ramp.X) * ramp.H / ramp.W;
        if (signs.X == signs.Y) return ramp.Y + ramp.H - rise;
        return ramp.Y + rise;
    }

    // [onFace]
    // `box`, moved on one axis to rest on the face with this normal.
    static Box OnFace(Box box, Box solid, Vec normal)
    {
        if (normal.Y == 0) return At(box, Against(box, solid, normal), box.Y);
        if (normal.X == 0) return At(box, box.X, Against(box, solid, normal));
        // Past either end of the slant, the box lies level.
        double y = Between(SlantY(box, solid), solid.Y, solid.Y + solid.H);
        return At(box, box.X, normal.Y < 0 ? Before(y, box.H) : y);
    }

    // [onTop]
    // `box`, moved up or down to rest on a solid, be it flat or a ramp.
    static Box OnTop(Box box, Box solid)
    {
        if (IsRamp(solid) && Facing(solid).Y < 0)
            return OnFace(box, solid, SlantNormal(solid));
        return OnFace(box, solid, Up);
    }
    // [end]

    // ---- How far a box is from each face of a solid ----

    // [Gaps]
    // Each is above 0 outside that face, 0 on it, and below 0 behind it.
    struct Gaps
    {
        public double Left, Right, Top, Bottom;
        public double Slant; // Along y. All is behind a plain box's slant.
    }

    // [slantGap]
    // How far along y `box` is clear of the line of a ramp's slant.
    static double SlantGap(Box box, Box ramp, double slack)
    {
        if (!IsRamp(ramp)) return -Infinity;
        double y = SlantY(box, ramp);
        // On a steep ramp, a little rounding of x is a long way in y.
        double slackInY = slack * Math.Max(1, ramp.H / ramp.W);
        if (Facing(ramp).Y < 0) return Gap(box.Y + box.H, y, slackInY);
        return Gap(y, box.Y, slackInY);
    }

    // [gapsTo]
    // The gaps from `box` to the faces of `solid`.
    static Gaps GapsTo(Box box, Box solid, double slack)
    {
        return new Gaps
        {
            Left = Gap(box.X + box.W, solid.X, slack),
            Right = Gap(solid.X + solid.W, box.X, slack),
            Top = Gap(box.Y + box.H, solid.Y, slack),
            Bottom = Gap(solid.Y + solid.H, box.Y, slack),
            Slant = IsRamp(solid) ? SlantGap(box, solid, slack) : -Infinity,
        };
    }

    // [widest]
    // Above 0 if the box is apart from the solid, and 0 if it touches.
    static double Widest(Gaps gaps)
    {
        double x = Math.Max(gaps.Left, gaps.Right);
        double y = Math.Max(gaps.Top, gaps.Bottom);
        return Math.Max(Math.Max(x, y), gaps.Slant);
    }

    // [isInside]
    // Whether `box` is inside `solid` by more than rounding.
    public static bool IsInside(Box box, Box solid)
    {
        return Overlaps(box, solid)
            && Widest(GapsTo(box, solid, SlackOf(box))) < 0;
    }

    // [isBuried]
    // Whether `box` is inside a solid. A one-way solid never pushes it out.
    public static bool IsBuried(Box box, IList<Box> solids)
    {
        for (int i = 0; i < solids.Count; i++)
        {
            Box solid = solids[i];
            if (!solid.OneWay && IsInside(box, solid)) return true;
        }
        return false;
    }
    // [end]

    // ---- How a moving box meets one solid ----

    // [SolidHit]
    // A hit on one solid of many.
    struct SolidHit
    {
        public double Time;
        public Vec Normal;
        public double Rank; // Settles equal times. The least wins.
        public Box Other;
    }

    // [rankOf]
    // A top or bottom face comes first, then a slant, a side, and a corner.
    static double RankOf(Vec normal, bool corner)
    {
        if (normal.X != 0 && normal.Y != 0) return 0.5;
        double rank = 0;
        if (normal.X != 0) rank += 1;
        if (corner) rank += 2;
        return rank;
    }

    // [sooner]
    // Whether hit `a` comes before hit `b`.
    static bool Sooner(SolidHit a, SolidHit b)
    {
        if (a.Time != b.Time) return a.Time < b.Time;
        return a.Rank < b.Rank;
    }

    // [blocksFrom]
    // Whether `solid` blocks at a face with this normal.
    static bool BlocksFrom(Box solid, Vec normal)
    {
        return !solid.OneWay || normal.Y < 0;
    }

    // [slantClosing]
    // How much a move by `v` shrinks the gap to a ramp's slant.
    static double SlantClosing(Vec v, Box ramp)
    {
        if (!IsRamp(ramp)) return 0;
        Vec signs = Facing(ramp);
        return Closing(v, new Vec(signs.X * ramp.H / ramp.W, signs.Y));
    }

    // [touchAt]
    // The hit, if at this time of its move `box` presses on a face of `solid`.
    static SolidHit? TouchAt(Box box, Vec v, double time, Box solid)
    {
        Box there = Shifted(box, v * time);
        double slack = Math.Max(SlackOf(box), SlackOf(there));
        Gaps gaps = GapsTo(there, solid, slack);
        if (Widest(gaps) != 0) return null;
        // On a face that it is not heading into, it only grazes the solid.
        if (gaps.Left == 0 && v.X <= 0) return null;
        if (gaps.Right == 0 && v.X >= 0) return null;
        if (gaps.Top == 0 && v.Y <= 0) return null;
        if (gaps.Bottom == 0 && v.Y >= 0) return null;
        if (gaps.Slant == 0 && SlantClosing(v, solid) <= 0) return null;

        bool onSide = gaps.Left == 0 || gaps.Right == 0;
        bool onLevel = gaps.Top == 0 || gaps.Bottom == 0;
        Vec normal = v.Y > 0 ? Up : Down;
        if (gaps.Slant == 0) normal = SlantNormal(solid);
        // A corner counts as a top or bottom.
        else if (onSide && !onLevel) normal = v.X > 0 ? Left : Right;
        if (!BlocksFrom(solid, normal)) return null;
        double rank = RankOf(normal, onSide && onLevel);
        return new SolidHit
        {
            Time = time, Normal = normal, Rank = rank, Other = solid,
        };
    }

    // [hitOn]
    // How `box` hits one solid on its way by `v` to `end`, if it does.
    static SolidHit? HitOn(Box box, Vec v, Box end, Box solid)
    {
        double slack = SlackOf(box);
        double top = Gap(box.Y + box.H, solid.Y, slack);
        // Most solids nearby are a floor that it runs along, or leaves.
        if ((top >= 0 && v.Y <= 0) || !Reaches(box, end, solid)) return null;
        double left = Gap(box.X + box.W, solid.X, slack);
        Span x = Slab(left, Gap(box.X, solid.X + solid.W, slack), v.X);
        Span y = Slab(top, Gap(box.Y, solid.Y + solid.H, slack), v.Y);
        double time = Math.Max(x.Entry, y.Entry);
        // The move would end at least this deep in the solid.
        double depth = (1 - time) * Math.Min(Math.Abs(v.X), Math.Abs(v.Y));
        if (IsRamp(solid))
        {
            // A ramp's slant is a third slab.
            double toSlant = SlantGap(box, solid, slack);
            Span slant = Slab(toSlant, Infinity, SlantClosing(v, solid));
            time = Math.Max(time, slant.Entry);
            depth = 0;
        }
        if (time < 0 || time >= Math.Min(x.Exit, y.Exit)) return null;
        // A move that ends on the face has hit it at 1, however time rounded.
        if (time > 0 && depth <= slack + SlackOf(end))
        {
            SolidHit? atEnd = TouchAt(box, v, 1, solid);
            if (atEnd != null || time > 1) return atEnd;
        }
        return TouchAt(box, v, time, solid);
    }

    // [getsInto]
    // Whether `box` gets inside `solid` by `end`. A touch at the end does not.
    static bool GetsInto(Box box, Vec v, Box end, Box solid)
    {
        if (HitOn(box, v, end, solid) == null) return false;
        if (TouchAt(box, v, 1, solid) != null) return false;
        // Nor does a skim along a face, which a slightly smaller box misses.
        double by = 1.5 * SlackOf(box);
        var core =
            new Box(box.X + by, box.Y + by, box.W - 2 * by, box.H - 2 * by);
        return HitOn(core, v, Shifted(core, v), solid) != null;
    }
    // [end]

    // ---- Which of many solids a box meets first, and what it rests on ----

    // [isUnderSlope]
    // Whether a box that drops through a slope of one-way ramps has met the
    // peak of the next one down. That peak is under the slope, and no floor.
    static bool IsUnderSlope(Box box, Vec v, SolidHit hit, List<Box> solids)
    {
        Box ramp = hit.Other;
        if (!IsRamp(ramp) || !ramp.OneWay || hit.Normal.X != 0) return false;
        Box there = Shifted(box, v * hit.Time);
        foreach (Box next in solids)
        {
            if (next.CutCorner == ramp.CutCorner && IsInside(there, next))
                return true;
        }
        return false;
    }

    // [hitsAt]
    // Counts `hit` too among the hits that come first.
    static void AddHit(List<SolidHit> first, SolidHit hit)
    {
        if (first.Count > 0 && Sooner(hit, first[0])) first.Clear();
        if (first.Count == 0 || !Sooner(first[0], hit)) first.Add(hit);
    }

    // Of the faces that `box` presses on at this time, those of the best rank.
    static List<SolidHit> HitsAt(Box box, Vec v, double time, List<Box> solids)
    {
        var first = Scratch<SolidHit>.List();
        foreach (Box solid in solids)
        {
            SolidHit? hit = TouchAt(box, v, time, solid);
            if (hit != null && !IsUnderSlope(box, v, hit.Value, solids))
                AddHit(first, hit.Value);
        }
        return first;
    }

    // [firstHits]
    // The soonest hit on the way by `v` to `end`, and any that tie with it.
    static List<SolidHit> FirstHits(Box box, Vec v, Box end, List<Box> solids)
    {
        var first = Scratch<SolidHit>.List();
        int count = 0;
        foreach (Box solid in solids)
        {
            SolidHit? hit = HitOn(box, v, end, solid);
            if (hit == null || IsUnderSlope(box, v, hit.Value, solids))
                continue;
            AddHit(first, hit.Value);
            count++;
        }
        if (count < 2 || first[0].Time == 0) return first;
        // Times round, so a tie is whatever the box touches when it is there.
        return HitsAt(box, v, first[0].Time, solids);
    }

    // [standsOn]
    // Whether `box` rests on `solid`: a move down would hit it at once.
    public static bool StandsOn(Box box, Box solid)
    {
        return TouchAt(box, Down, 0, solid) != null;
    }

    // [onGround]
    // Whether `box` rests on anything now.
    public static bool OnGround(Box box, IList<Box> solids)
    {
        return HitsAt(box, Down, 0, Begin(box, Down, solids)).Count > 0;
    }
    // [end]

    // ---- A leg: one straight part of a move, as far as the first hit ----

    // [Plan]
    // A straight move that is yet to be swept: by V, which leads to Target.
    struct Plan
    {
        public Box From, Target;
        public Vec V;
    }

    static Plan PlanBy(Box box, Vec v) =>
        new Plan { From = box, V = v, Target = Shifted(box, v) };

    static Plan PlanTo(Box box, Box target) =>
        new Plan { From = box, V = Towards(box, target), Target = target };

    // [Leg]
    // One straight part of a move: a plan, and what came of it.
    struct Leg
    {
        public Box From, Target;
        public Vec V;
        public Box End; // Where it stopped,
        public double Time; // and what share of V that took.
        public List<SolidHit> Hits; // What stopped it, if anything did.
        public bool Cleared; // Those give no contact, as a stair climbed.

        public Leg(Plan plan, Box end, double time, List<SolidHit> hits)
        {
            From = plan.From; Target = plan.Target; V = plan.V;
            End = end; Time = time; Hits = hits; Cleared = false;
        }
    }

    // [backOff]
    // `box`, drawn back to the face that was hit if it is past it.
    static Box BackOff(Box box, SolidHit hit)
    {
        Box flush = OnFace(box, hit.Other, hit.Normal);
        return Dot(Towards(box, flush), hit.Normal) > 0 ? flush : box;
    }

    // [stopAt]
    // Where `box` stops for its first hits: on the face, and inside nothing.
    static Box StopAt(
        Box box, Vec v, Box target, List<SolidHit> hits, List<Box> solids)
    {
        if (hits.Count == 0) return target;
        // Between a sloped floor and a sloped ceiling, the floor places it.
        SolidHit first = hits[0];
        for (int i = 1; i < hits.Count; i++)
        {
            if (hits[i].Normal.Y < first.Normal.Y) first = hits[i];
        }
        Box there = first.Time < 1 ? Shifted(box, v * first.Time) : target;
        // `p + v * t` rounds, so the axis that was hit comes from the face.
        Box end = OnFace(there, first.Other, first.Normal);
        // Other faces may be met at the same time.
        foreach (Box solid in solids)
        {
            if (!Overlaps(end, solid)) continue;
            SolidHit? found = TouchAt(box, v, first.Time, solid);
            if (found == null) continue;
            SolidHit touch = found.Value;
            if (touch.Normal.Y * first.Normal.Y < 0) continue;
            if (!IsSlanted(touch.Normal) || touch.Rank == first.Rank)
                end = BackOff(end, touch);
        }
        if (end.X == there.X && end.Y == there.Y) return end;
        // That shift was not swept. It must be tiny, and lead into nothing.
        double tiny = SlackOf(box) + SlackOf(there);
        if (Math.Abs(end.Y - there.Y) > tiny) return there;
        foreach (Box solid in solids)
        {
            if (IsInside(end, solid) && !IsInside(there, solid)) return there;
        }
        return end;
    }

    // [sweepLeg]
    // Sweeps a box as planned, as far as the first solid.
    static Leg SweepLeg(Plan plan, List<Box> solids)
    {
        var hits = FirstHits(plan.From, plan.V, plan.Target, solids);
        Box end = StopAt(plan.From, plan.V, plan.Target, hits, solids);
        // Being set on a slant must not give a level move a rise or a fall.
        if (plan.V.Y == 0) plan.Target.Y = end.Y;
        return new Leg(plan, end, hits.Count > 0 ? hits[0].Time : 1, hits);
    }

    // [endOf]
    // Where a box is after a path of legs.
    static Box EndOf(Box box, List<Leg> path)
    {
        return path.Count > 0 ? path[path.Count - 1].End : box;
    }
    // [end]

    // ---- Sweep, stop at the first hit, and slide with the rest ----

    // [slideAlong]
    // The part of `v` that runs along a face.
    public static Vec SlideAlong(Vec v, Vec normal)
    {
        if (normal.X == 0) return new Vec(v.X, 0);
        if (normal.Y == 0) return new Vec(0, v.Y);
        // With its longer part at 1, the way along keeps whole numbers whole.
        double longer = Math.Max(Math.Abs(normal.X), Math.Abs(normal.Y));
        var way = new Vec(-normal.Y / longer, normal.X / longer);
        // Head on into a slant, the two parts cancel but for rounding.
        double onX = v.X * way.X;
        double along = Gap(-v.Y * way.Y, onX, Math.Abs(onX) / 65536);
        return way * (along / Dot(way, way));
    }

    // [slideOff]
    // How the rest of a leg goes along a face, and into none that it is `on`.
    static Vec SlideOff(Leg leg, List<SolidHit> on)
    {
        Vec rest = Towards(leg.End, leg.Target);
        for (int i = 0; i < leg.Hits.Count; i++)
        {
            Vec along = SlideAlong(rest, leg.Hits[i].Normal);
            bool free = true;
            for (int j = 0; j < on.Count; j++)
            {
                if (Closing(along, on[j].Normal) > 0) free = false;
            }
            if (free) return along;
        }
        // It is wedged.
        return new Vec(0, 0);
    }

    // [aim]
    // The plan to go on by `v` from a leg. An unchanged axis keeps its target.
    static Plan Aim(Leg leg, Vec v)
    {
        Box end = leg.End, target = leg.Target;
        double x = v.X == target.X - end.X ? target.X : end.X + v.X;
        double y = v.Y == target.Y - end.Y ? target.Y : end.Y + v.Y;
        return new Plan { From = end, V = v, Target = At(end, x, y) };
    }

    // [slideTo]
    // Every loop of legs ends after this many, and a few for each solid.
    const int MostLegs = 32;

    // The legs of a slide, for a box that starts free.
    static List<Leg> SlideTo(Plan plan, List<Box> solids)
    {
        Leg leg = SweepLeg(plan, solids);
        var path = Scratch<Leg>.List();
        path.Add(leg);
        // The faces that the box has hit since it last moved.
        var on = Scratch<SolidHit>.List();
        while (leg.Time < 1 && path.Count < MostLegs + solids.Count)
        {
            if (leg.Time > 0) on.Clear();
            AddAll(on, leg.Hits);
            Vec along = SlideOff(leg, on);
            if (along.X == 0 && along.Y == 0) break;
            leg = SweepLeg(Aim(leg, along), solids);
            path.Add(leg);
        }
        return path;
    }
    // [end]

    // ---- How a box that starts inside a solid gets out ----

    // [straightOut]
    // `box`, moved along a face's normal until it rests on that face.
    static Box StraightOut(Box box, Box solid, Vec normal)
    {
        if (!IsSlanted(normal)) return OnFace(box, solid, normal);
        var away = new Vec(0, -Facing(solid).Y * SlantGap(box, solid, 0));
        double x = box.X - SlideAlong(away, normal).X;
        return OnFace(At(box, x, box.Y), solid, normal);
    }

    // [placesBeside]
    static readonly Vec[] Sides = { Up, Left, Right, Down };

    // Where `box` would be just clear of `solid`, by each of its faces.
    static List<Box> PlacesBeside(Box box, Box solid)
    {
        var places = Scratch<Box>.List();
        foreach (Vec side in Sides) places.Add(OnFace(box, solid, side));
        if (!IsRamp(solid)) return places;
        // A slant can be left along y or along x.
        Vec normal = SlantNormal(solid);
        double across = SlantGap(box, solid, 0) * solid.W / solid.H;
        places.Add(OnFace(box, solid, normal));
        places.Add(Shifted(box, new Vec(-Facing(solid).X * across, 0)));
        return places;
    }

    // [placesBeyond]
    // The next place in each direction at which `box` lines up with a side.
    static List<Box> PlacesBeyond(Box box, List<Box> solids)
    {
        var places = Scratch<Box>.List();
        foreach (Vec way in Sides)
        {
            Box? next = null;
            foreach (Box solid in solids)
            {
                foreach (Vec side in Sides)
                {
                    Box place = OnFace(box, solid, side);
                    if (Dot(Towards(box, place), way) <= SlackOf(box)) continue;
                    if (next == null) next = place;
                    if (Dot(Towards(place, next.Value), way) > 0) next = place;
                }
            }
            if (next != null) places.Add(next.Value);
        }
        return places;
    }

    // [nearer]
    // Whether `a` is nearer to `box` than `b` is. Ties go up, then left.
    static bool Nearer(Box box, Box a, Box b)
    {
        double slack = SlackOf(box);
        double further = Gap(Distance(box, a), Distance(box, b), slack);
        if (further != 0) return further > 0;
        if (Gap(a.Y, b.Y, slack) != 0) return a.Y < b.Y;
        return a.X < b.X;
    }

    // [inTheWay]
    // The solids that keep a buried box from going straight to `place`.
    static List<Box> InTheWay(Box box, Box place, List<Box> solids)
    {
        // Leaving the deepest solids first takes the search furthest.
        var found = Scratch<Box>.List();
        double depth = 0;
        foreach (Box solid in solids)
        {
            if (solid.OneWay || !IsInside(place, solid)) continue;
            double its = -Widest(GapsTo(place, solid, 0));
            if (Gap(depth, its, SlackOf(box)) > 0) found.Clear();
            if (Gap(depth, its, SlackOf(box)) >= 0) found.Add(solid);
            depth = Math.Max(depth, its);
        }
        if (found.Count > 0) return found;

        // A centre that starts in the open stays there, so no wall is jumped.
        double size = 4 * SlackOf(box);
        var spare = new Vec(box.W - size, box.H - size);
        Vec corner = Ahead(box.Position, spare, 0.5);
        var centre = new Box(corner.X, corner.Y, size, size);
        bool inTheOpen = !IsBuried(centre, solids);
        Vec v = Towards(box, place);
        foreach (Box solid in solids)
        {
            if (GetsInto(box, v, place, solid)) found.Add(solid);
            else if (!inTheOpen || solid.OneWay) continue;
            else if (HitOn(centre, v, Shifted(centre, v), solid) != null)
                found.Add(solid);
        }
        return found;
    }

    // [isWorthTrying]
    // Whether `next` leads on outwards from `place`, to somewhere new in range.
    static bool IsWorthTrying(Box box, Box place, Box next, List<Box> waiting)
    {
        double slack = SlackOf(box);
        double toNext = Distance(box, next);
        if (!(Gap(box.W + box.H, toNext, slack) <= 0)) return false;
        if (Gap(place.X, Between(place.X, box.X, next.X), slack) != 0)
            return false;
        if (Gap(place.Y, Between(place.Y, box.Y, next.Y), slack) != 0)
            return false;
        if (Distance(place, next) <= slack) return false;
        foreach (Box other in waiting)
        {
            if (Distance(other, next) <= slack) return false;
        }
        return true;
    }

    // [firstPlaces]
    // Where the search starts: at the box, and on each slant that it is under.
    static List<Box> FirstPlaces(Box box, List<Box> solids)
    {
        var places = Scratch<Box>.List();
        places.Add(At(box, box.X, box.Y));
        int lent = Scratch<Box>.Lent;
        foreach (Box ramp in solids)
        {
            if (!IsRamp(ramp) || !IsInside(box, ramp)) continue;
            Box clear = StraightOut(box, ramp, SlantNormal(ramp));
            if (IsWorthTrying(box, box, clear, places)) places.Add(clear);
            // If a solid is there, the way out may be where the slant meets it.
            foreach (Box solid in solids)
            {
                if (!Reaches(clear, clear, solid)) continue;
                Scratch<Box>.Lent = lent; // Those lists can serve again.
                foreach (Vec side in Sides)
                {
                    Box flush = OnFace(box, solid, side);
                    foreach (Box p in PlacesBeside(flush, ramp))
                        if (IsWorthTrying(box, box, p, places)) places.Add(p);
                }
            }
        }
        return places;
    }

    // [getOut]
    // The nearest free place within `w + h` that a buried box can get to.
    static Box? GetOut(Box box, List<Box> all)
    {
        double range = box.W + box.H;
        Box first = At(box, box.X - range, box.Y - range);
        Box last = At(box, box.X + range, box.Y + range);
        var solids = Scratch<Box>.List();
        foreach (Box solid in all)
        {
            if (Reaches(first, last, solid)) solids.Add(solid);
        }
        List<Box> waiting = FirstPlaces(box, solids);
        int lent = Scratch<Box>.Lent;
        // The limit keeps the work in step with the number of solids.
        for (int tries = 0; tries < 1024 && waiting.Count > 0; tries++)
        {
            int nearest = 0;
            for (int i = 1; i < waiting.Count; i++)
            {
                if (Nearer(box, waiting[i], waiting[nearest])) nearest = i;
            }
            Box place = waiting[nearest];
            waiting.RemoveAt(nearest);
            Scratch<Box>.Lent = lent; // The last try's lists can serve again.
            List<Box> found = InTheWay(box, place, solids);
            if (found.Count == 0) return place;
            var onward = Scratch<Box>.List();
            foreach (Box solid in found)
                AddAll(onward, PlacesBeside(place, solid));
            // A free place that cannot be reached may lead to one that can.
            if (!IsBuried(place, solids))
                AddAll(onward, PlacesBeyond(place, solids));
            foreach (Box next in onward)
            {
                if (IsWorthTrying(box, place, next, waiting)) waiting.Add(next);
            }
        }
        return null;
    }

    // [freed]
    // Where a box starts its move from, or null if it is stuck.
    static Box? Freed(Box box, List<Box> solids)
    {
        return IsBuried(box, solids) ? GetOut(box, solids) : box;
    }
    // [end]

    // ---- Move: what a game calls once a frame ----

    // [Contact]
    // A solid that a move ran into. Time is a fraction of the whole move.
    public struct Contact
    {
        public double Time;
        public Vec Normal;
        public Vec Position;
        public Box Other;
    }

    static Contact ContactOf(SolidHit hit, double time, Box box) => new Contact
    {
        Time = time, Normal = hit.Normal,
        Position = box.Position, Other = hit.Other,
    };

    // [Move]
    // What came of a move.
    public class MoveResult
    {
        public Vec Position; // Where the box's corner ends.
        public List<Contact> Contacts = new List<Contact>();
        public bool Stuck; // It started inside a solid and could not get out.
        // The box at its start, at each turn, and at its end.
        public List<Box> Path = new List<Box>();
        public bool Round; // True for a ball, whose positions are its centre.
    }

    // [moveOf]
    // Fills `into` from a path. A box with no path at all is stuck.
    static MoveResult MoveOf(Box box, List<Leg> path, MoveResult into)
    {
        CheckMade(into, nameof(into));
        into.Position = EndOf(box, path).Position;
        into.Stuck = path.Count == 0;
        into.Round = false;
        into.Contacts.Clear();
        into.Path.Clear();
        if (!into.Stuck) into.Path.Add(path[0].From);
        double time = 0;
        for (int i = 0; i < path.Count; i++)
        {
            Leg leg = path[i];
            into.Path.Add(leg.End);
            // A leg's time is a fraction of what was left of the move.
            time += (1 - time) * leg.Time;
            if (leg.Cleared) continue;
            for (int j = 0; j < leg.Hits.Count; j++)
                into.Contacts.Add(ContactOf(leg.Hits[j], time, leg.End));
        }
        return into;
    }

    // [slide]
    // Moves a free box by `v`, sliding along whatever it hits.
    public static MoveResult Slide(Box box, Vec v, IList<Box> solids)
    {
        List<Box> all = Begin(box, v, solids);
        return MoveOf(box, SlideTo(PlanBy(box, v), all), new MoveResult());
    }

    // [move]
    // Moves `box` by `v`, which is velocity * dt. Call this once a frame.
    public static MoveResult Move(Box box, Vec v, IList<Box> solids) =>
        Move(box, v, solids, new MoveResult());

    // The same with no garbage: it fills a result that you keep.
    public static MoveResult Move(
        Box box, Vec v, IList<Box> solids, MoveResult into)
    {
        List<Box> all = Begin(box, v, solids);
        Box? free = Freed(box, all);
        if (free == null) return MoveOf(box, Scratch<Leg>.List(), into);
        return MoveOf(box, SlideTo(PlanBy(free.Value, v), all), into);
    }
    // [end]

    // ---- Rays, for bullets and lines of sight ----

    // [raySlab]
    // Slab, except that a still point on the very edge is inside.
    static Span RaySlab(double toMin, double toMax, double v)
    {
        if (v == 0 && toMin <= 0 && toMax >= 0)
            return new Span(-Infinity, Infinity);
        return Slab(toMin, toMax, v);
    }

    // [rayOn]
    // How a point meets one solid. Here a graze counts: a ray has no width,
    // and would slip down a seam, or between two tiles that meet at a corner.
    static SolidHit? RayOn(Box point, Vec v, Box solid)
    {
        Gaps gaps = GapsTo(point, solid, SlackOf(point));
        Span x = RaySlab(gaps.Left, -gaps.Right, v.X);
        Span y = RaySlab(gaps.Top, -gaps.Bottom, v.Y);
        Span slant = RaySlab(gaps.Slant, Infinity, SlantClosing(v, solid));
        SweepResult swept = BothSlabs(x, y, v);
        double time = Math.Max(swept.Time, slant.Entry);
        double exit = Math.Min(swept.Exit, slant.Exit);
        // With an exit at 0, the ray is only leaving.
        if (time < 0 || time == Infinity || exit <= 0) return null;
        double speed = Math.Abs(v.X) + Math.Abs(v.Y);
        double slack = SlackOf(point) + SlackOf(At(point, solid.X, solid.Y));
        if (Gap(time, Math.Min(exit, 1), slack / speed) < 0) return null;

        Vec normal = swept.Normal;
        if (slant.Entry >= swept.Time) normal = SlantNormal(solid);
        if (!BlocksFrom(solid, normal)) return null;
        return new SolidHit
        {
            Time = Math.Min(time, 1), Normal = normal,
            Rank = RankOf(normal, swept.Corner), Other = solid,
        };
    }

    // [raycast]
    // The first solid on the line from `p` to `p + v`, or null.
    public static Contact? Raycast(Vec p, Vec v, IList<Box> solids)
    {
        var point = new Box(p.X, p.Y, 0, 0);
        SolidHit? soonest = null;
        foreach (Box solid in Begin(p, v, solids))
        {
            SolidHit? hit = RayOn(point, v, solid);
            if (hit == null) continue;
            if (soonest == null || Sooner(hit.Value, soonest.Value))
                soonest = hit;
        }
        if (soonest == null) return null;
        SolidHit first = soonest.Value;
        Box there = Shifted(point, v * first.Time);
        Box flush = OnFace(there, first.Other, first.Normal);
        return ContactOf(first, first.Time, flush);
    }
    // [end]

    // ---- Floors: the faces that a walker can stand on ----

    // [Gait]
    // How a character walks.
    struct Gait
    {
        public double Step; // It climbs a ledge of up to this height.
        public double Snap; // It goes down a drop of up to this height.
        public double Nudge; // A head is shifted this far past a corner.
        public double Steepest; // A floor's most rise for each unit across.
    }

    // [isFloor]
    // Whether a face with this normal is flat enough to stand on.
    static bool IsFloor(Vec normal, double steepest)
    {
        if (normal.Y >= 0) return false;
        // A ramp that is 45 degrees but for rounding is 45 degrees.
        double slope = Math.Abs(normal.X / normal.Y);
        return Gap(slope, steepest, slope / 4096) >= 0;
    }

    // [floorsUnder]
    // The faces that hold `box` up, if it stands.
    static List<SolidHit> FloorsUnder(
        Box box, List<Box> solids, double steepest)
    {
        List<SolidHit> hits = HitsAt(box, Down, 0, solids);
        if (hits.Count == 0) return hits;
        foreach (SolidHit hit in hits)
        {
            if (IsFloor(hit.Normal, steepest)) return hits;
        }
        // Steep faces hold it too, if it can fall no further.
        Box end = EndOf(box, SlideTo(PlanBy(box, Down * box.H), solids));
        return Gap(box.Y, end.Y, 2 * SlackOf(box)) == 0 ? hits : NoHits;
    }
    // [end]

    // ---- The short legs that get a walker past an edge ----

    // [detour]
    // A leg from `box` to `end` that takes none of the move's time.
    static Leg Detour(Box box, Box end) =>
        new Leg(PlanTo(box, end), end, 0, NoHits);

    // [getPast]
    // The nearest place towards `side`, within `reach`, from which the face
    // with this normal no longer blocks the way. Null if it can get to none.
    static Box? GetPast(
        Box box, Vec normal, Vec side, double reach, List<Box> solids,
        double steepest)
    {
        if (reach == 0) return null;
        double slack = SlackOf(box);
        Box place = box;
        while (true)
        {
            Box? wall = null;
            foreach (Box solid in solids)
            {
                SolidHit? hit = TouchAt(place, -normal, 0, solid);
                if (hit != null && !IsFloor(hit.Value.Normal, steepest))
                    wall = solid;
            }
            if (wall == null) break;
            Box next = side.Y < 0
                ? OnTop(place, wall.Value)
                : OnFace(place, wall.Value, side);
            if (Dot(Towards(place, next), side) <= slack) return null;
            if (Gap(reach, Distance(box, next), slack) > 0) return null;
            place = next;
        }
        // At a bare corner there was no wall to get past.
        if (place.X == box.X && place.Y == box.Y) return null;
        if (SweepLeg(PlanTo(box, place), solids).Time != 1) return null;
        return place;
    }

    // [pastCorner]
    // If the last leg of `path` hit a corner, adds the nearer way round it,
    // never against the move. Gives the plan from there, if there is a way.
    static Plan? PastCorner(List<Leg> path, List<Box> solids, Gait gait)
    {
        Leg leg = path[path.Count - 1];
        Box end = leg.End, target = leg.Target, best = end;
        Vec normal = leg.Hits[0].Normal;
        double toBest = Infinity;
        for (int sign = -1; sign <= 1; sign += 2)
        {
            Vec side = new Vec(Math.Abs(normal.Y), Math.Abs(normal.X)) * sign;
            if (Dot(side, path[0].V) < 0) continue;
            Box? place =
                GetPast(end, normal, side, gait.Nudge, solids, gait.Steepest);
            if (place == null) continue;
            if (Gap(Distance(end, place.Value), toBest, SlackOf(end)) > 0)
                best = place.Value;
            toBest = Distance(end, best);
        }
        if (toBest == Infinity) return null;
        leg.Cleared = true;
        path[path.Count - 1] = leg;
        if (leg.Time == 1) return null;
        path.Add(Detour(end, best));
        // The rest of the move must not lead back behind the corner.
        if ((target.X - best.X) * (best.X - end.X) < 0) target.X = best.X;
        if ((target.Y - best.Y) * (best.Y - end.Y) < 0) target.Y = best.Y;
        return PlanTo(best, target);
    }

    // [nextFloor]
    // The leg to a floor between Step above `box` and Snap below it.
    static Leg? NextFloor(Box box, List<Box> solids, Gait gait)
    {
        if (gait.Step == 0 && gait.Snap == 0) return null;
        // It looks from above, as a one-way ledge has no side to step up from.
        Box top = SweepLeg(PlanBy(box, Up * gait.Step), solids).End;
        Box bottom = At(box, box.X, box.Y + gait.Snap);
        Leg leg = SweepLeg(PlanTo(top, bottom), solids);
        if (Gap(box.Y, leg.End.Y, SlackOf(box)) == 0) return null;
        foreach (SolidHit hit in leg.Hits)
        {
            if (IsFloor(hit.Normal, gait.Steepest))
                return new Leg(PlanTo(box, leg.End), leg.End, 0, leg.Hits);
        }
        return null;
    }

    // [settle]
    // The leg that sets `box` flush on a floor, if it needs one.
    static Leg? Settle(Box box, List<Box> solids, Gait gait)
    {
        List<SolidHit> floors = FloorsUnder(box, solids, gait.Steepest);
        if (floors.Count == 0) return NextFloor(box, solids, gait);
        // Left alone, a frame's rounding would add to the last one's.
        Box end = StopAt(box, Down, box, floors, solids);
        if (end.Y == box.Y) return null;
        return Detour(box, end);
    }
    // [end]

    // ---- Walking along floors, one straight piece at a time ----

    // [Stretch]
    // A straight piece of floor.
    struct Stretch
    {
        public double Drop; // How far it drops for each unit on.
        public double Stop; // The x at which it ends.
        public Box Floor;
    }

    // [stretchOn]
    // The piece of `floor` that `box` would walk on next. `way` is -1 or 1.
    static Stretch? StretchOn(Box box, double way, Box floor, double steepest)
    {
        // Down and a hair onward: a floor that starts here counts, and one
        // that ends here does not.
        SolidHit? hit = TouchAt(box, new Vec(way / 65536, 1), 0, floor);
        if (hit == null || hit.Value.Normal.Y >= 0) return null;
        Vec normal = hit.Value.Normal;
        double left = Before(floor.X, box.W);
        double right = floor.X + floor.W;
        double stop = way > 0 ? right : left;
        double drop = 0;
        if (IsRamp(floor) && Facing(floor).Y < 0)
        {
            double downhill = Facing(floor).X;
            double peak = downhill < 0 ? Before(right, box.W) : floor.X;
            bool peakIsAhead = Gap(box.X, peak, SlackOf(box)) * way > 0;
            if (peakIsAhead) stop = peak;
            // Once its corner is over the peak, the box lies level.
            if (normal.X != 0 && (peakIsAhead || way == downhill))
            {
                if (!IsFloor(normal, steepest)) return null;
                drop = way * downhill * floor.H / floor.W;
            }
        }
        return new Stretch { Drop = drop, Stop = stop, Floor = floor };
    }

    // [stretchAhead]
    // Of the floors ahead, the one that rises most. The others run into it.
    static Stretch? StretchAhead(
        Box box, double x, List<Box> solids, double steepest)
    {
        Stretch? best = null;
        foreach (Box solid in solids)
        {
            Stretch? next = StretchOn(box, x > box.X ? 1 : -1, solid, steepest);
            if (next == null) continue;
            if (best == null || next.Value.Drop < best.Value.Drop) best = next;
        }
        return best;
    }

    // [stride]
    // The leg towards `x` along a stretch. With none, it goes on level.
    static Leg Stride(Box box, double x, Stretch? stretch, List<Box> solids)
    {
        Box to = At(box, x, box.Y);
        double drop = 0;
        if (stretch != null)
        {
            drop = stretch.Value.Drop;
            double stop = stretch.Value.Stop;
            double slack = SlackOf(box) / (1 + Math.Abs(drop));
            bool endsFirst = Gap(stop, x, slack) * (x - box.X) > 0;
            if (endsFirst) to = At(box, stop, box.Y);
            if (drop != 0) to = OnTop(to, stretch.Value.Floor);
        }
        double across = to.X - box.X;
        var v = new Vec(across, Math.Abs(across) * drop);
        Leg leg = SweepLeg(new Plan { From = box, V = v, Target = to }, solids);
        // On a floor only x counts, so it is x that tells the time.
        leg.Target = At(box, x, leg.End.Y);
        leg.Time = leg.Time * across / (x - box.X);
        return leg;
    }

    // [walkAlong]
    // Takes a `path` that ends on a floor on to its target's x, or to a wall.
    static void WalkAlong(List<Leg> path, List<Box> solids, Gait gait)
    {
        double step = gait.Step, steepest = gait.Steepest;
        Box box = path[path.Count - 1].End;
        double x = path[path.Count - 1].Target.X;
        if (box.X == x) return;
        bool arrived = false;
        Stretch? stretch = null;
        while (!arrived && path.Count < MostLegs + 8 * solids.Count)
        {
            stretch = StretchAhead(box, x, solids, steepest);
            Leg? toFloor =
                stretch == null ? NextFloor(box, solids, gait) : null;
            Leg leg = toFloor ?? Stride(box, x, stretch, solids);
            box = leg.End;
            arrived = leg.Time == 1;

            Vec? wall = null;
            foreach (SolidHit hit in leg.Hits)
            {
                if (!IsFloor(hit.Normal, steepest)) wall = hit.Normal;
            }
            Box? above = null;
            if (wall != null && wall.Value.Y == 0)
                above = GetPast(box, wall.Value, Up, step, solids, steepest);
            leg.Cleared = above != null;
            path.Add(leg);
            if (wall == null) continue;
            if (above == null || arrived) break;
            path.Add(Detour(box, above.Value));
            box = above.Value;
        }
        // Most walks end flush on a floor, and short of its end.
        if (arrived && stretch != null
            && Gap(box.X, stretch.Value.Stop, SlackOf(box)) != 0
            && OnTop(box, stretch.Value.Floor).Y == box.Y) return;
        Leg? last = Settle(box, solids, gait);
        if (last != null) path.Add(last.Value);
    }
    // [end]

    // ---- Walk: Move, with what a player expects of a character ----

    // [Walk]
    // What came of a walk.
    public class WalkResult : MoveResult
    {
        public Contact? Floor; // What it rests on at the end. Null in the air.
    }

    // [land]
    // Goes on from a `path` that met a floor. Gives any plan through the air.
    static Plan? Land(List<Leg> path, List<Box> solids, double steepest)
    {
        Leg leg = path[path.Count - 1];
        Box end = leg.End, target = leg.Target;
        if (target.X == end.X) return null;
        Stretch? stretch = StretchAhead(end, target.X, solids, steepest);
        Leg next = Stride(end, target.X, stretch, solids);
        // At the very foot of a ramp that it cannot get onto, it falls on.
        if (next.Time == 0 && FloorsUnder(end, solids, steepest).Count == 0)
            return PlanTo(end, At(end, end.X, target.Y));
        if (leg.V.Y >= 0)
        {
            WalkAlong(path, solids, new Gait { Steepest = steepest });
            return null;
        }
        // A ramp can lift a jump higher than it was headed. Nothing lowers it.
        path.Add(next);
        target.Y = Math.Min(next.End.Y, target.Y);
        foreach (SolidHit hit in next.Hits)
        {
            if (!IsFloor(hit.Normal, steepest)) target.X = next.End.X;
        }
        return PlanTo(next.End, target);
    }

    // [fly]
    // Adds to `path` a slide through the air, up to the first hit that a
    // walker takes in its own way. Gives the plan from there, if there is one.
    static Plan? Fly(List<Leg> path, Plan plan, List<Box> solids, Gait gait)
    {
        List<Leg> legs = SlideTo(plan, solids);
        for (int i = 0; i < legs.Count; i++)
        {
            Leg leg = legs[i];
            // A fall that goes on down the slope just met is no new contact.
            var last = path.Count > 0 ? path[path.Count - 1].Hits : NoHits;
            leg.Cleared = leg.Time == 0 && leg.Hits.Count == 1
                && last.Count > 0 && Same(leg.Hits[0].Other, last[0].Other);
            path.Add(leg);
            bool isCeiling = leg.Hits.Count > 0 && leg.Hits[0].Normal.Y == 1;
            Plan? rest = isCeiling ? PastCorner(path, solids, gait) : null;
            if (rest != null || leg.Time == 1) return rest;
            foreach (SolidHit hit in leg.Hits)
            {
                if (IsFloor(hit.Normal, gait.Steepest))
                    return Land(path, solids, gait.Steepest);
            }
            // A steep slope is a wall to what pushes at it. Only a fall slides.
            Box end = leg.End;
            foreach (SolidHit hit in leg.Hits)
            {
                if (hit.Normal.Y < 0 && leg.V.X * hit.Normal.X < 0)
                    return PlanTo(end, At(end, end.X, leg.Target.Y));
            }
        }
        return null;
    }

    // [walkTo]
    // The legs of a walk, for a box that starts free.
    static List<Leg> WalkTo(Plan plan, List<Box> solids, Gait gait)
    {
        var path = Scratch<Leg>.List();
        var floors = plan.V.Y < 0
            ? NoHits
            : FloorsUnder(plan.From, solids, gait.Steepest);
        if (floors.Count > 0)
        {
            // As in Move, a floor that it is pressed against gives a contact.
            var hits = plan.V.Y > 0 ? floors : NoHits;
            path.Add(new Leg(plan, plan.From, 0, hits));
            WalkAlong(path, solids, gait);
            return path;
        }
        double slack = SlackOf(plan.From);
        while (path.Count < MostLegs + 8 * solids.Count)
        {
            Plan? rest = Fly(path, plan, solids, gait);
            if (rest == null) break;
            // It is wedged if it cannot even go straight up or down.
            double gone = Distance(plan.From, rest.Value.From);
            if (plan.V.X == 0 && gone <= slack) break;
            plan = rest.Value;
        }
        return path;
    }

    // [floorOf]
    // The flattest face that `box` stands on, as a contact at the move's end.
    static Contact? FloorOf(Box box, List<Box> solids, double steepest)
    {
        Contact? floor = null;
        foreach (SolidHit hit in FloorsUnder(box, solids, steepest))
        {
            if (hit.Normal.Y > floor?.Normal.Y - 1.0 / 65536) continue;
            floor = ContactOf(hit, 1, box);
        }
        return floor;
    }

    // [walk]
    // Moves a character by `v`. On a floor it keeps all of v.X, up or down.
    public static WalkResult Walk(
        Box box, Vec v, IList<Box> solids,
        double step = 0, double snap = 0, double nudge = 0, double steepest = 1)
        => Walk(box, v, solids, new WalkResult(), step, snap, nudge, steepest);

    // The same with no garbage: it fills a result that you keep.
    public static WalkResult Walk(
        Box box, Vec v, IList<Box> solids, WalkResult into,
        double step = 0, double snap = 0, double nudge = 0, double steepest = 1)
    {
        var gait = new Gait
        {
            Step = step, Snap = snap, Nudge = nudge, Steepest = steepest,
        };
        CheckGait(gait);
        List<Box> all = Begin(box, v, solids);
        Box? free = Freed(box, all);
        var path = Scratch<Leg>.List();
        if (free != null) path = WalkTo(PlanBy(free.Value, v), all, gait);
        MoveOf(box, path, into);
        into.Floor = FloorOf(EndOf(box, path), all, steepest);
        return into;
    }
    // [end]

    // ---- Carry: what a moving platform does to a box ----

    // [Lift]
    // A solid before its move by V, and after it.
    struct Lift
    {
        public Box From, To;
        public Vec V;
    }

    // `solid` as a lift that moves by `v`.
    static Lift LiftOf(Box solid, Vec v)
    {
        Box to = solid;
        to.Position += v;
        return new Lift { From = solid, To = to, V = v };
    }

    // [Carried]
    // Where a lift leaves a box, and whether it had no room.
    public struct CarryResult
    {
        public Vec Position;
        public bool Crushed;
    }

    // [rideTo]
    // Where a rider is headed if it goes `across`. Null if `box` is no rider.
    static Box? RideTo(Box box, Lift lift, double across)
    {
        Vec v = lift.V;
        if ((v.X == 0 && v.Y == 0) || !StandsOn(box, lift.From)) return null;
        Box along = At(box, box.X + across, box.Y);
        if (v.Y == 0 && across == v.X) return along;
        // Its y comes from the new top, so that rounding cannot sink it.
        return OnTop(along, lift.To);
    }

    // [caughtBy]
    // The face of `lift` that `box` would be over `depth` behind at `end`.
    static SolidHit? CaughtBy(Box box, Box end, Lift lift, double depth)
    {
        // Seen from the lift, the box moves by the difference of their moves.
        Vec v = Towards(box, end) - lift.V;
        Box to = Shifted(box, v);
        SolidHit? found = HitOn(box, v, to, lift.From);
        if (found == null) return null;
        SolidHit hit = found.Value;
        // A flat face that is moving away pushes nothing.
        if (!IsSlanted(hit.Normal) && Dot(lift.V, hit.Normal) <= 0) return null;
        // It must get inside, or end on that face. A skim by a corner does not.
        bool endsOnIt = TouchAt(box, v, 1, lift.From)?.Rank == hit.Rank;
        if (!endsOnIt && !GetsInto(box, v, to, lift.From)) return null;
        Box flush = OnFace(end, lift.To, hit.Normal);
        if (Dot(Towards(end, flush), hit.Normal) <= depth) return null;
        hit.Other = lift.To;
        return hit;
    }

    // [pushed]
    // `target`, pushed ahead of each face that would catch the box.
    static Box Pushed(Box box, Box target, List<Lift> lifts)
    {
        for (int i = 0; i < lifts.Count; i++)
        {
            SolidHit? first = null;
            foreach (Lift lift in lifts)
            {
                SolidHit? found = CaughtBy(box, target, lift, 0);
                if (found == null) continue;
                SolidHit hit = found.Value;
                // A corner comes after every face, as it may be only a seam.
                // Times that differ only by rounding go by rank, then by order.
                hit.Time += hit.Rank >= 2 ? 2 : hit.Rank / 1024;
                if (first == null || hit.Time < first.Value.Time - 1.0 / 4096)
                    first = hit;
            }
            if (first == null) break;
            target = StraightOut(target, first.Value.Other, first.Value.Normal);
        }
        return target;
    }

    // [shove]
    // Sweeps a box towards `target`, or wherever the lifts push it from there.
    static CarryResult Shove(
        Box box, Box target, List<Lift> lifts, List<Box> solids)
    {
        Box goal = Pushed(box, target, lifts);
        bool moves = goal.X != box.X || goal.Y != box.Y;
        Box? free = moves ? Freed(box, solids) : null;
        Box end = box;
        if (free != null)
        {
            end = EndOf(box, SlideTo(PlanTo(free.Value, goal), solids));
            // Held by a wall, it can still ride up a slope that comes under it.
            foreach (Lift lift in lifts)
            {
                SolidHit? hit = CaughtBy(box, end, lift, SlackOf(end));
                if (hit == null || !IsSlanted(hit.Value.Normal)) continue;
                Box up = OnFace(end, lift.To, hit.Value.Normal);
                end = EndOf(end, SlideTo(PlanTo(end, up), solids));
            }
        }
        bool crushed = false;
        foreach (Lift lift in lifts)
        {
            if (lift.To.OneWay) continue;
            if (IsInside(end, lift.To)) crushed = true;
            if (CaughtBy(box, end, lift, SlackOf(end)) != null) crushed = true;
        }
        return new CarryResult { Position = end.Position, Crushed = crushed };
    }

    // [carry]
    // Takes `box` along with a lift that is about to move by `v`, or pushes
    // it. Call this for each actor, and then move the lift.
    public static CarryResult Carry(Box box, Box lift, Vec v, IList<Box> solids)
    {
        List<Box> others = Begin(box, lift, v, solids);
        var lifts = Scratch<Lift>.List();
        lifts.Add(LiftOf(lift, v));
        return Shove(box, RideTo(box, lifts[0], v.X) ?? box, lifts, others);
    }
    // [end]

    // ---- A circle is its centre against a grown box with round corners ----

    // [unit]
    // `v` at length 1. A vector too short to have a direction points up.
    static Vec Unit(Vec v)
    {
        double length = Math.Sqrt(Dot(v, v));
        if (length == 0) return new Vec(0, -1);
        return new Vec(v.X / length, v.Y / length);
    }

    // [nearestPoint]
    // The point of `box` that is nearest to `p`.
    static Vec NearestPoint(Vec p, Box box)
    {
        return new Vec(
            Between(p.X, box.X, box.X + box.W),
            Between(p.Y, box.Y, box.Y + box.H));
    }

    // [isWithin]
    // Whether `p` is less than `r` from `box`.
    static bool IsWithin(Vec p, double r, Box box)
    {
        Vec away = p - NearestPoint(p, box);
        return Dot(away, away) < r * r;
    }

    // [cornerHit]
    // Where the centre comes within R of a corner. It starts no nearer.
    static Hit? CornerHit(Circle circle, Vec v, Vec corner)
    {
        Vec d = circle.Position - corner;
        double nearing = -Dot(d, v);
        double squared = circle.R * circle.R;
        // The quadratic's b*b - a*c, in a form that keeps its digits from afar.
        double aside = d.X * v.Y - d.Y * v.X;
        double discriminant = squared * Dot(v, v) - aside * aside;
        if (!(nearing > 0 && discriminant > 0)) return null;
        // The usual formula loses its digits when the corner is near.
        double root = Math.Sqrt(discriminant);
        double time = (Dot(d, d) - squared) / (nearing + root);
        Vec normal = Unit(Ahead(d, v, time));
        if (!(time <= 1 && Dot(v, normal) < 0)) return null;
        Vec position = Ahead(circle.Position, v, time);
        return new Hit { Time = time, Normal = normal, Position = position };
    }

    // [roundedHit]
    // The first touch of the rounded box, for a circle that starts outside.
    static Hit? RoundedHit(Circle circle, Vec v, Box box)
    {
        double x = circle.X, y = circle.Y, r = circle.R;
        // These are the gaps that IsWithin squares, so the two agree.
        Span onX = Slab(box.X - x - r, box.X + box.W - x + r, v.X);
        Span onY = Slab(box.Y - y - r, box.Y + box.H - y + r, v.Y);
        SweepResult swept = BothSlabs(onX, onY, v);
        bool startsInGrownBox = swept.Time < 0 && swept.Exit > 0;
        if (!swept.Hit && !startsInGrownBox) return null;

        Vec reached = Ahead(circle.Position, v, Math.Max(swept.Time, 0));
        Vec nearest = NearestPoint(reached, box);
        if (nearest.X != reached.X && nearest.Y != reached.Y)
            return CornerHit(circle, v, nearest);
        if (!swept.Hit) return null;
        Vec rest = Ahead(nearest, swept.Normal, r);
        var position = new Vec(
            Between(rest.X, x, x + v.X), Between(rest.Y, y, y + v.Y));
        return new Hit
        {
            Time = swept.Time, Normal = swept.Normal, Position = position,
        };
    }

    // [sweepCircle]
    // Where a circle first hits `box`. Its next sweep will not start inside.
    public static Hit? SweepCircle(Circle circle, Vec v, Box box)
    {
        if (IsWithin(circle.Position, circle.R, box)) return null;
        Hit? found = RoundedHit(circle, v, box);
        if (found == null)
        {
            // A move that falls just short can still round to a place inside.
            Vec end = circle.Position + v;
            if (!IsWithin(end, circle.R, box)) return null;
            Vec normal = Unit(end - NearestPoint(end, box));
            found = new Hit { Time = 1, Normal = normal, Position = end };
        }
        // Few points of a curve are doubles. The push starts tiny, and grows.
        Hit hit = found.Value;
        double push = circle.R * LastDigit / 4;
        while (IsWithin(hit.Position, circle.R, box))
        {
            hit.Position = Ahead(found.Value.Position, hit.Normal, push);
            push *= 2;
        }
        return hit;
    }
    // [end]

    // ---- How a ball meets one solid ----

    // [straightSides]
    // A solid as plain boxes: itself, or the two straight sides of a ramp.
    static List<Box> StraightSides(Box solid)
    {
        var sides = Scratch<Box>.List();
        if (IsRamp(solid))
        {
            double x = solid.X, y = solid.Y, w = solid.W, h = solid.H;
            Vec signs = Facing(solid);
            sides.Add(new Box(signs.X < 0 ? x + w : x, y, 0, h));
            sides.Add(new Box(x, signs.Y < 0 ? y + h : y, w, 0));
        }
        else sides.Add(solid);
        return sides;
    }

    // [heightOver]
    // How far `p` is from the line of a ramp's slant, along its normal.
    static double HeightOver(Vec p, Box ramp)
    {
        Vec middle = Ahead(ramp.Position, new Vec(ramp.W, ramp.H), 0.5);
        return Dot(p - middle, SlantNormal(ramp));
    }

    // [slantTouch]
    // Where a ball meets the slant of a ramp, between its two ends.
    static Hit? SlantTouch(Circle ball, Vec v, Box ramp)
    {
        Vec normal = SlantNormal(ramp);
        double height = HeightOver(ball.Position, ramp);
        double speed = Closing(v, normal);
        if (height < 0 || speed <= 0) return null;
        double time = Math.Max(height - ball.R, 0) / speed;
        Vec position = Ahead(ball.Position, v, time);
        double foot = position.X - normal.X * Math.Min(height, ball.R);
        if (time > 1 || Between(foot, ramp.X, ramp.X + ramp.W) != foot)
            return null;
        return new Hit { Time = time, Normal = normal, Position = position };
    }

    // [distanceTo]
    // How far `p` is from a solid, which may be a ramp. 0 if it is inside.
    static double DistanceTo(Vec p, Box solid)
    {
        double least = Infinity;
        foreach (Box side in StraightSides(solid))
            least = Math.Min(least, Distance(p, NearestPoint(p, side)));
        if (!IsRamp(solid)) return least;
        double height = Math.Max(HeightOver(p, solid), 0);
        Vec foot = Ahead(p, SlantNormal(solid), -height);
        if (Distance(foot, NearestPoint(foot, solid)) > 0) return least;
        return height;
    }

    // [ballHit]
    // How a ball hits a solid. One that overlaps it may leave, but not go on.
    public static Hit? BallHit(Circle ball, Vec v, Box solid)
    {
        Hit? first = IsRamp(solid) ? SlantTouch(ball, v, solid) : null;
        // The slant hides the ends of the other two sides.
        if (first != null) return first;
        Vec centre = ball.Position;
        foreach (Box side in StraightSides(solid))
        {
            Vec away = centre - NearestPoint(centre, side);
            Hit? hit = SweepCircle(ball, v, side);
            if (Dot(away, away) < ball.R * ball.R && Closing(v, away) > 0)
                hit = new Hit { Normal = Unit(away), Position = centre };
            if (hit == null) continue;
            if (first == null || hit.Value.Time < first.Value.Time) first = hit;
        }
        return first;
    }
    // [end]

    // ---- MoveBall: a circle that bounces, or slides, among solids ----

    // [reflect]
    // `v`, mirrored in a face: what runs along it stays, and the rest turns.
    public static Vec Reflect(Vec v, Vec normal)
    {
        // On a seam, the second contact must not undo the first one's bounce.
        if (Dot(v, normal) >= 0) return v;
        Vec along = SlideAlong(v, normal);
        // What cancels but for rounding is 0, or a graze would become a hit.
        return new Vec(
            Gap(v.X, 2 * along.X, Math.Abs(v.Y) / 65536),
            Gap(v.Y, 2 * along.Y, Math.Abs(v.X) / 65536));
    }

    // [ballLeg]
    // Sweeps a ball as far as its first hit. From is its centre and width.
    static Leg BallLeg(Plan plan, List<Box> solids)
    {
        Box box = plan.From;
        Vec v = plan.V;
        var ball = new Circle(box.X, box.Y, box.W / 2);
        Box around = Shifted(box, new Vec(-ball.R, -ball.R));
        // A ball that is smaller by the slack decides, so it rolls over seams.
        double slack = SlackOf(box) / 2;
        var core = new Circle(ball.X, ball.Y, ball.R - slack);
        Hit? first = null;
        var other = new Box();
        foreach (Box solid in solids)
        {
            if (!Reaches(around, Shifted(around, v), solid)) continue;
            Hit? hit = BallHit(core, v, solid);
            if (hit == null || !BlocksFrom(solid, hit.Value.Normal)) continue;
            // Half way through a one-way solid, it carries on.
            bool sunk = DistanceTo(ball.Position, solid) < core.R - slack;
            if (solid.OneWay && sunk) continue;
            if (first != null && first.Value.Time <= hit.Value.Time) continue;
            first = hit;
            other = solid;
        }
        var leg = new Leg(plan, plan.Target, 1, Scratch<SolidHit>.List());
        if (first == null) return leg;
        // The whole ball gives the time and the place.
        Hit whole = BallHit(ball, v, other) ?? first.Value;
        leg.End.Position = whole.Position;
        leg.Time = whole.Time;
        leg.Hits.Add(new SolidHit
        {
            Time = whole.Time, Normal = whole.Normal, Other = other,
        });
        return leg;
    }

    // [rollTo]
    // The legs of a ball's move.
    static List<Leg> RollTo(Plan plan, List<Box> solids, bool slides)
    {
        Leg leg = BallLeg(plan, solids);
        var path = Scratch<Leg>.List();
        path.Add(leg);
        var on = Scratch<SolidHit>.List();
        while (leg.Time < 1 && path.Count < MostLegs)
        {
            if (leg.Time > 0) on.Clear();
            AddAll(on, leg.Hits);
            Vec rest = Towards(leg.End, leg.Target);
            Vec next = Reflect(rest, leg.Hits[0].Normal);
            if (slides) next = SlideOff(leg, on);
            if (next.X == 0 && next.Y == 0) break;
            leg = BallLeg(Aim(leg, next), solids);
            path.Add(leg);
        }
        return path;
    }

    // [moveBall]
    // Moves a ball by `v`. It bounces, unless it `slides` as a player does.
    public static MoveResult MoveBall(
        Circle ball, Vec v, IList<Box> solids, bool slides = false) =>
        MoveBall(ball, v, solids, new MoveResult(), slides);

    // The same with no garbage: it fills a result that you keep.
    public static MoveResult MoveBall(
        Circle ball, Vec v, IList<Box> solids, MoveResult into,
        bool slides = false)
    {
        List<Box> all = Begin(ball, v, solids);
        var box = new Box(ball.X, ball.Y, 2 * ball.R, 2 * ball.R);
        MoveOf(box, RollTo(PlanBy(box, v), all, slides), into);
        into.Round = true;
        return into;
    }
    // [end]

    // ---- What a move passed through, for coins and spikes ----

    // [crosses]
    // Whether a box, or a `round` ball, is inside `thing` anywhere on a leg.
    static bool Crosses(Box from, Box end, Box thing, bool round)
    {
        Vec v = Towards(from, end);
        if (!round)
            return IsInside(from, thing) || GetsInto(from, v, end, thing);
        var core = new Circle(from.X, from.Y, (from.W - SlackOf(from)) / 2);
        return DistanceTo(core.Position, thing) < core.R
            || BallHit(core, v, thing) != null;
    }

    // [crossed]
    // Those of `things` that a move was inside at any point of its real path.
    public static List<Box> Crossed(MoveResult result, IList<Box> things) =>
        Crossed(result, things, new List<Box>());

    // The same with no garbage: it fills a list that you keep.
    public static List<Box> Crossed(
        MoveResult result, IList<Box> things, List<Box> into)
    {
        CheckMade(into, nameof(into));
        List<Box> all = Begin(result.Position, things);
        into.Clear();
        foreach (Box thing in all)
        {
            for (int i = 1; i < result.Path.Count; i++)
            {
                Box from = result.Path[i - 1], end = result.Path[i];
                if (!Crosses(from, end, thing, result.Round)) continue;
                into.Add(thing);
                break;
            }
        }
        return into;
    }
    // [end]

    // ---- A game's own tile array as solids ----

    // [Kinds]
    // What a tile is. A ramp goes by the name of its cut corner.
    public enum Kind
    {
        Empty, Wall, Ledge, TopLeft, TopRight, BottomLeft, BottomRight,
    }

    // The kind of each tile number. Unless listed, 0 is empty and others walls.
    public class Kinds : Dictionary<int, Kind> { }

    // [tilesAround]
    // The solid tiles within `margin` of a move, as squares of side `size`.
    // tiles[row, column] is 0 where it is empty. So is all outside the map.
    public static List<Box> TilesAround(
        int[,] tiles, double size, Box box, Vec v, double margin,
        Kinds kinds, List<Box> into)
    {
        CheckTiles(tiles, size, box, v, kinds, into);
        CheckMargin(margin);
        double left = box.X + Math.Min(v.X, 0) - margin;
        double right = box.X + box.W + Math.Max(v.X, 0) + margin;
        double top = box.Y + Math.Min(v.Y, 0) - margin;
        double bottom = box.Y + box.H + Math.Max(v.Y, 0) + margin;
        // Round down, not towards zero, and stay inside the map.
        int rows = tiles.GetLength(0);
        int columns = tiles.GetLength(1);
        int firstCol = (int)Between(Math.Floor(left / size), 0, columns);
        int lastCol = (int)Between(Math.Floor(right / size), -1, columns - 1);
        int firstRow = (int)Between(Math.Floor(top / size), 0, rows);
        int lastRow = (int)Between(Math.Floor(bottom / size), -1, rows - 1);
        into.Clear();
        for (int row = firstRow; row <= lastRow; row++)
        {
            for (int column = firstCol; column <= lastCol; column++)
            {
                int cell = tiles[row, column];
                if (cell == 0 && kinds.Count == 0) continue;
                Kind kind;
                if (!kinds.TryGetValue(cell, out kind))
                    kind = cell == 0 ? Kind.Empty : Kind.Wall;
                if (kind == Kind.Empty) continue;
                into.Add(new Box(
                    column * size, row * size, size, size,
                    kind == Kind.Ledge, CutCornerOf(kind)));
            }
        }
        return into;
    }
    // [end]

    static Corner CutCornerOf(Kind kind)
    {
        switch (kind)
        {
            case Kind.TopLeft: return Corner.TopLeft;
            case Kind.TopRight: return Corner.TopRight;
            case Kind.BottomLeft: return Corner.BottomLeft;
            case Kind.BottomRight: return Corner.BottomRight;
            default: return Corner.None;
        }
    }

    // With overloads, a List meant as `others` would be taken for `into`, and
    // emptied. So the defaults are null, which nullable would warn of (8625).
#pragma warning disable 1691, 8625
    // [tilesNear]
    // All the solid tiles that Move or Walk needs to take `box` by `v`,
    // with a step, snap and nudge of up to one tile. Pass lifts and crates
    // as `others`, and they come back in the list, after the tiles.
    public static List<Box> TilesNear(
        int[,] tiles, double size, Box box, Vec v,
        Kinds kinds = null, IList<Box> others = null, List<Box> into = null)
    {
        kinds = kinds ?? NoKinds;
        others = others ?? NoBoxes;
        Scratch<Box>.Lent = 0;
        List<Box> near = into ?? Scratch<Box>.List();
        CheckTiles(tiles, size, box, v, kinds, near);
        CheckOthers(others, near);
        // A ramp can turn a move any way, but never makes it longer.
        double turn = Math.Abs(v.X) + Math.Abs(v.Y);
        // A jump can be nudged aside. Any other move can go up or down stairs.
        double aside = v.Y < 0 ? turn + size : turn;
        double down = v.Y < 0 ? turn : turn + size + Math.Abs(v.X);
        // A step onto a ledge can be followed at once by a step onto a wall.
        double up = v.Y < 0 ? turn : down + size;
        var area = new Box(
            box.X - aside, box.Y - up, box.W + 2 * aside, box.H + up + down);
        var still = new Vec(0, 0);
        TilesAround(tiles, size, area, still, size / 64, kinds, near);
        if (IsBuried(box, near) || IsBuried(box, others))
        {
            // Getting out looks much further, so only a buried box pays for it.
            double margin = size / 64 + box.W + box.H;
            TilesAround(tiles, size, area, still, margin, kinds, near);
        }
        for (int i = 0; i < others.Count; i++) near.Add(others[i]);
        // One copy of the right length is less garbage than a growing list.
        return into ?? new List<Box>(near);
    }
    // [end]
#pragma warning restore 1691, 8625

    static readonly Kinds NoKinds = new Kinds();
    static readonly Box[] NoBoxes = { };

    public static List<Box> TilesAround(
        int[,] tiles, double size, Box box, Vec v, double margin) =>
        TilesAround(tiles, size, box, v, margin, NoKinds, new List<Box>());

    public static List<Box> TilesAround(
        int[,] tiles, double size, Box box, Vec v, double margin,
        Kinds kinds) =>
        TilesAround(tiles, size, box, v, margin, kinds, new List<Box>());

    public static List<Box> TilesAround(
        int[,] tiles, double size, Box box, Vec v, double margin,
        List<Box> into) =>
        TilesAround(tiles, size, box, v, margin, NoKinds, into);
}

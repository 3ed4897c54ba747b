# Swept collision for boxes, ramps and balls, from the course Swept.
# MIT licence.
#
# A Box is its top-left corner and its size. y points down.
# Once a frame, call move, walk or move_ball with velocity * dt, and put the
# mover at the position that comes back. Call carry before a platform moves,
# and tiles_near to read a tile map.
#
# A pygame Rect or FRect, a sprite or a tuple will do for a Box, and any pair
# for a Vec. A Rect drops fractions, so keep what moves in a Box or an FRect.

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence, Sized
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar, Union


class Arithmetic:
    """Lets a Vec add, scale and unpack, and go where pygame takes a pair."""
    x: float
    y: float

    def __iter__(self) -> Iterator[float]:
        return iter((self.x, self.y))

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __getitem__(self, index: int) -> float:
        return tuple(self)[index]

    def __add__(self, other: VecLike) -> Vec:
        other = vec_of(other)
        return Vec(self.x + other.x, self.y + other.y)

    def __sub__(self, other: VecLike) -> Vec:
        return self + -vec_of(other)

    def __rsub__(self, other: VecLike) -> Vec:
        return vec_of(other) - self

    def __mul__(self, scale: float) -> Vec:
        return Vec(self.x * scale, self.y * scale)

    def __truediv__(self, scale: float) -> Vec:
        return Vec(self.x / scale, self.y / scale)

    def __neg__(self) -> Vec:
        return self * -1

    __radd__ = __add__
    __rmul__ = __mul__


# [Vec2]
@dataclass
class Vec(Arithmetic):
    """A point or a displacement. y points down."""
    x: float
    y: float


# [AABB Solid]
@dataclass
class Box(Vec):
    """An axis-aligned box: its top-left corner (x, y) and its size."""
    w: float
    h: float
    one_way: bool = False  # If true, only its top blocks.
    # Makes it a ramp: what is left when this half of the box is cut off.
    # "top-left" is a floor that rises to the right, and "top-right" one that
    # falls. "bottom-left" and "bottom-right" are sloped ceilings.
    cut_corner: str | None = None
    # [end]

    def __iter__(self) -> Iterator[float]:
        return iter((self.x, self.y, self.w, self.h))

    def __add__(self, other: VecLike) -> Box:
        other = vec_of(other)
        return replace(self, x=self.x + other.x, y=self.y + other.y)


# [Circle]
@dataclass
class Circle(Vec):
    """A circle: its centre (x, y) and its radius."""
    r: float
    # [end]

    def __add__(self, other: VecLike) -> Circle:
        other = vec_of(other)
        return replace(self, x=self.x + other.x, y=self.y + other.y)


# [Span]
@dataclass
class Span:
    """A stretch of time: 0 is the start of this frame and 1 its end."""
    entry: float
    exit: float


# [Hit]
@dataclass
class Hit:
    """The first touch of a sweep."""
    time: float  # The fraction of the move made by then, from 0 to 1.
    normal: Vec  # Points out of the face that was hit, at length 1.
    position: Vec  # Where the mover is then.


# [end]
# ------------------------------------------------------------------------------
# What a game hands in: its own shapes are read here, and its slips are named.

VecLike = Union[Vec, Iterable[float]]
BoxLike = Union[Box, Any]
Thing = TypeVar("Thing")
CORNERS = ("top-left", "top-right", "bottom-left", "bottom-right")


@dataclass
class StandIn(Box):
    """A Box in the place of a game's own object."""
    thing: Any = None


def original(solid: Box) -> Any:
    """The very object that the game gave for `solid`."""
    return solid.thing if isinstance(solid, StandIn) else solid


def require(holds: bool, rule: str, got: object) -> None:
    if not holds:
        raise ValueError(f"{rule}; got {got!r}")


def finite(*numbers: float) -> bool:
    try:
        return math.isfinite(sum(numbers))
    except TypeError:
        return False


def vec_of(v: Any) -> Vec:
    """A Vec from a pair, or from anything with an x and a y."""
    try:
        x, y = (v.x, v.y) if hasattr(v, "x") else v
        if math.isfinite(x + y):
            return Vec(float(x), float(y))
    except (TypeError, ValueError):
        pass
    raise ValueError(f"a move or a point must be two finite numbers; got {v!r}")


def box_of(thing: Any) -> Box:
    """A Box from a Rect, a sprite that has a rect, or (x, y, w, h)."""
    if isinstance(thing, Box):
        return thing
    shape = thing if hasattr(thing, "w") else getattr(thing, "rect", thing)
    try:
        if hasattr(shape, "w"):
            shape = shape.x, shape.y, shape.w, shape.h
        elif hasattr(shape, "width"):
            shape = shape.x, shape.y, shape.width, shape.height
        x, y, w, h = map(float, shape)
    except (AttributeError, TypeError, ValueError):
        raise TypeError(f"a box needs x, y, w and h; got {thing!r}") from None
    return StandIn(x, y, w, h, getattr(thing, "one_way", False),
                   getattr(thing, "cut_corner", None), thing)


def solid_of(thing: Any) -> Box:
    """`box_of`, for a solid that must make sense."""
    box = box_of(thing)
    thing = original(box)
    require(finite(box.x, box.y, box.w, box.h),
            "a box's x, y, w and h must be finite numbers", thing)
    require(box.w >= 0 and box.h >= 0, "w and h must be 0 or more", thing)
    require(not hasattr(thing, "oneWay") and not hasattr(thing, "cutCorner"),
            "in Python, write one_way and cut_corner", thing)
    if box.one_way:
        require(box.one_way in (True, "top"),
                "one_way must be True or False", box.one_way)
    if box.cut_corner is not None:
        require(box.cut_corner in CORNERS,
                f"cut_corner must be one of {CORNERS}", box.cut_corner)
        require(box.w > 0 and box.h > 0, "a ramp needs a size", thing)
        require(not box.one_way or box.cut_corner in CORNERS[:2],
                "a sloped ceiling cannot be one_way", thing)
    return box


def mover_of(thing: Any) -> Box:
    """`box_of`, for what moves. With no size, it would slip down a seam."""
    box = solid_of(thing)
    require(box.w > 0 and box.h > 0,
            "a mover's w and h must be above 0 (for a point, use raycast)",
            thing)
    return box


def ball_of(ball: Any) -> Circle:
    """A Circle from (x, y, r), or from anything that has those three."""
    parts = (ball.x, ball.y, ball.r) if hasattr(ball, "r") else tuple(ball)
    require(len(parts) == 3 and finite(*parts) and parts[2] > 0,
            "a ball needs a finite x, y and r, with r above 0", ball)
    return Circle(*map(float, parts))


def list_of(things: Iterable[Thing]) -> list[Thing]:
    if isinstance(things, list):
        return things
    require(getattr(things, "gi_frame", True) is not None,
            "this generator is used up, so keep its solids in a list", things)
    return list(things)


def within(box: Box, across: float, down: float,
           things: Iterable[Any]) -> list[Box]:
    """The solids within reach of `box`. Culling once makes long lists cheap."""
    spare = 64 * slack_of(box)
    left, right = box.x - across - spare, box.x + box.w + across + spare
    top, bottom = box.y - down - spare, box.y + box.h + down + spare
    things = list_of(things)
    near = []
    try:
        # A NaN or a size below 0 is kept, so that it gets to be checked.
        for b in things:
            if not ((b.x > right or b.x + b.w < left) and b.w >= 0.0
                    or (b.y > bottom or b.y + b.h < top) and b.h >= 0.0):
                near.append(solid_of(b))
    except AttributeError:  # Sprites and tuples have no sides of their own.
        return within(box, across, down, [box_of(b) for b in things])
    return near


def scene_of(box: BoxLike, v: VecLike, things: Iterable[BoxLike],
             gait: Gait | None = None) -> tuple[Box, Vec, list[Box]]:
    """A mover, its move, and the solids that it could meet on the way."""
    box, v, things = mover_of(box), vec_of(v), list_of(things)
    # A slope can turn a move aside, but cannot make it longer.
    across = down = abs(v.x) + abs(v.y)
    if gait is not None:
        for name, length in vars(gait).items():
            require(length >= 0, f"{name} must be 0 or more", length)
        across += box.h + MOST_LEGS * gait.nudge
        down = math.inf  # Stairs can lead any way up or down.
    near = within(box, across, down, things)
    if is_buried(box, near):
        way_out = box.w + box.h
        near = within(box, across + way_out, down + way_out, things)
    return box, v, near


def check_map(tiles: Tiles, size: float, kinds: Kinds) -> None:
    has_rows = len(tiles) == 0 or isinstance(tiles[0], Sized)
    if isinstance(tiles, str) or not has_rows:
        raise TypeError("tiles must be a list of rows, as tiles[row][column]")
    require(0 < size < math.inf, "a tile's size must be above 0", size)
    require(hasattr(kinds, "values"),
            "kinds must be a dict (for a lift, write others=[lift])", kinds)
    for kind in kinds.values():
        require(kind in ("empty", "wall", "ledge", *CORNERS),
                "a kind must be empty, wall, ledge or a cut corner", kind)


# ------------------------------------------------------------------------------
# One box and another.

# [at]
def at(box: Box, x: float, y: float) -> Box:
    """A copy of `box` with its corner at x, y."""
    return Box(x, y, box.w, box.h)


# [shifted]
def shifted(box: Box, v: Vec) -> Box:
    """A copy of `box`, moved by `v`."""
    return at(box, box.x + v.x, box.y + v.y)


# [towards]
def towards(start: Vec, to: Vec) -> Vec:
    """The move that leads from one point to another."""
    return Vec(to.x - start.x, to.y - start.y)


# [ahead]
def ahead(p: Vec, v: Vec, time: float) -> Vec:
    """Where a point is after a share of the move `v`."""
    return Vec(p.x + v.x * time, p.y + v.y * time)


# [dot]
def dot(a: Vec, b: Vec) -> float:
    """Above 0 if two vectors point the same way, and 0 at a right angle."""
    return a.x * b.x + a.y * b.y


# [distance]
def distance(a: Vec, b: Vec) -> float:
    """A square root rounds alike in every language, and `hypot` does not."""
    d = towards(a, b)
    return math.sqrt(dot(d, d))


# [overlaps]
def overlaps(a: Box, b: Box) -> bool:
    """Whether two boxes overlap. Boxes that only touch do not."""
    return (a.x < b.x + b.w and b.x < a.x + a.w
            and a.y < b.y + b.h and b.y < a.y + a.h)


# [end]
# ------------------------------------------------------------------------------
# Placing a box on a face, and never a last digit past it.

# [UP]
# The normals of a box's four faces.
UP, DOWN, LEFT, RIGHT = Vec(0, -1), Vec(0, 1), Vec(-1, 0), Vec(1, 0)


# [previousFloat]
def previous_float(x: float) -> float:
    """The greatest float that is less than `x`."""
    return math.nextafter(x, -math.inf)


# [before]
def before(face: float, size: float) -> float:
    """Where something `size` long starts, to end at `face` and not past it."""
    start = face - size
    # `face - size + size` can round past `face`, which the next frame
    # would read as an overlap.
    if start + size > face:
        return previous_float(start)
    return start


# [against]
def against(box: Box, solid: Box, normal: Vec) -> float:
    """The x or y at which `box` rests on the face with this normal."""
    if normal.x < 0:
        return before(solid.x, box.w)
    if normal.x > 0:
        return solid.x + solid.w
    if normal.y < 0:
        return before(solid.y, box.h)
    return solid.y + solid.h


# [between]
def between(value: float, a: float, b: float) -> float:
    """`value`, held between two ends that come in either order."""
    return min(max(value, min(a, b)), max(a, b))


# [end]
# ------------------------------------------------------------------------------
# The one rule for rounding: edges that differ only by it are the same edge.

# [slackOf]
FEW_FLOATS = 2.0 ** -49  # Times a number, about eight steps of its last digit.


def slack_of(box: Box) -> float:
    """How near two edges must be, for this box, to count as one."""
    # The first part covers numbers that have been through 32-bit floats.
    # The second matters only very far from the origin.
    far = abs(box.x) + abs(box.y)
    smaller = box.w if box.w < box.h else box.h
    return smaller / 4096 + far * FEW_FLOATS


# [gap]
def gap(start: float, to: float, slack: float) -> float:
    """The way from one edge to another, or 0 if they are the same edge."""
    way = to - start
    return 0.0 if -slack <= way <= slack else way


# [reaches]
def reaches(box: Box, end: Vec, solid: Box) -> bool:
    """Whether the rectangle around a move to `end` touches `solid`."""
    # Twice, since the slack at the end may be a little more.
    slack = 2 * slack_of(box)
    left, right = solid.x - box.w - slack, solid.x + solid.w + slack
    if box.x < left and end.x < left or box.x > right and end.x > right:
        return False
    top, bottom = solid.y - box.h - slack, solid.y + solid.h + slack
    return ((box.y >= top or end.y >= top)
            and (box.y <= bottom or end.y <= bottom))


# [closing]
def closing(v: Vec, normal: Vec) -> float:
    """How fast `v` heads into a face. Along a slant, rounding is no speed."""
    on_x = v.x * normal.x
    on_y = v.y * normal.y
    return gap(on_x, -on_y, (abs(on_x) + abs(on_y)) * FEW_FLOATS)


# [end]
# ------------------------------------------------------------------------------
# The slab test: when a moving box is inside a still one.

# [Sweep]
@dataclass
class Sweep:
    """What a sweep found. The rest means little unless `hit` is true."""
    hit: bool  # Whether it gets inside during this move.
    time: float  # When it is first in both slabs, from 0 to 1.
    exit: float  # When it first leaves one.
    normal: Vec  # Points out of the face that it comes in by.
    corner: bool  # Whether it enters both slabs at once.

    def __bool__(self) -> bool:
        """Makes `if sweep(a, v, b):` false on a miss."""
        return bool(self.hit)


# [slab]
def slab(to_min: float, to_max: float, v: float) -> Span:
    """When a point that moves by `v` is between two edges.

    `to_min` and `to_max` are `min - p` and `max - p`: the gaps to them.
    """
    if v > 0:
        return Span(to_min / v, to_max / v)
    if v < 0:
        return Span(to_max / v, to_min / v)
    # Still and inside: always. On the very edge does not count.
    if to_min < 0 and to_max > 0:
        return Span(-math.inf, math.inf)
    # Still and outside: never.
    return Span(math.inf, -math.inf)


# [bothSlabs]
def both_slabs(x: Span, y: Span, v: Vec) -> Sweep:
    """A point is in a box while it is in both its x slab and its y slab."""
    time = max(x.entry, y.entry)
    exit = min(x.exit, y.exit)
    hit = time < exit and 0 <= time <= 1
    # The axis that enters last names the face. A tie goes to y.
    if x.entry > y.entry:
        normal = Vec(-1 if v.x > 0 else 1, 0)
    else:
        normal = Vec(0, -1 if v.y > 0 else 1)
    return Sweep(hit, time, exit, normal, corner=x.entry == y.entry)


# [sweep]
def sweep(a: Box, v: VecLike, b: Box) -> Sweep:
    """Sweeps box `a` by `v` against the still box `b`."""
    v = vec_of(v)  # A tuple will do.
    # The gaps from a's corner to b grown by a's size. These are the very
    # sums that `overlaps` compares, so the two cannot round apart.
    x = slab(b.x - (a.x + a.w), b.x + b.w - a.x, v.x)
    y = slab(b.y - (a.y + a.h), b.y + b.h - a.y, v.y)
    swept = both_slabs(x, y, v)
    # A division can put the hit just after 1, while the sum ends just inside.
    if swept.time > 1 and overlaps(shifted(a, v), b):
        return replace(swept, hit=True, time=1)
    return swept


# [end]
# ------------------------------------------------------------------------------
# Ramps: boxes with one more face, the slant.

# [facing]
def facing(ramp: Box) -> Vec:
    """The signs of the slant's normal, which points at the cut corner."""
    cut = ramp.cut_corner
    return Vec(-1 if cut in ("top-left", "bottom-left") else 1,
               -1 if cut in ("top-left", "top-right") else 1)


# [slantNormal]
def slant_normal(ramp: Box) -> Vec:
    """The slant's normal, at length 1."""
    signs = facing(ramp)
    # Only the ratio of the sides counts, so any units give the same digits.
    x = ramp.h / max(ramp.w, ramp.h)
    y = ramp.w / max(ramp.w, ramp.h)
    return Vec(signs.x * math.sqrt(x * x / (x * x + y * y)),
               signs.y * math.sqrt(y * y / (x * x + y * y)))


# [isSlanted]
def is_slanted(normal: Vec) -> bool:
    """Whether a normal is neither level nor upright."""
    return normal.x != 0 and normal.y != 0


# [slantY]
def slant_y(box: Box, ramp: Box) -> float:
    """The y of the slant's line, at the corner of `box` that meets it first."""
    signs = facing(ramp)
    foot = box.x + box.w if signs.x < 0 else box.x
    rise = (foot - ramp.x) * ramp.h / ramp.w
    if signs.x == signs.y:
        return ramp.y + ramp.h - rise
    return ramp.y + rise


# [onFace]
def on_face(box: Box, solid: Box, normal: Vec) -> Box:
    """`box`, moved on one axis to rest on the face with this normal."""
    if normal.y == 0:
        return at(box, against(box, solid, normal), box.y)
    if normal.x == 0:
        return at(box, box.x, against(box, solid, normal))
    # Past either end of the slant, the box lies level.
    y = between(slant_y(box, solid), solid.y, solid.y + solid.h)
    return at(box, box.x, before(y, box.h) if normal.y < 0 else y)


# [onTop]
def on_top(box: Box, solid: Box) -> Box:
    """`box`, moved up or down to rest on a solid, be it flat or a ramp."""
    if solid.cut_corner and facing(solid).y < 0:
        return on_face(box, solid, slant_normal(solid))
    return on_face(box, solid, UP)


# [end]
# ------------------------------------------------------------------------------
# How far a box is from each face of a solid.

# [Gaps]
@dataclass
class Gaps:
    """Each is above 0 outside that face, 0 on it, and below 0 behind it."""
    left: float
    right: float
    top: float
    bottom: float
    slant: float  # Along y. A plain box has no slant, so all is behind it.


# [slantGap]
def slant_gap(box: Box, ramp: Box, slack: float) -> float:
    """How far along y `box` is clear of the line of a ramp's slant."""
    if not ramp.cut_corner:
        return -math.inf
    y = slant_y(box, ramp)
    # On a steep ramp, a little rounding of x is a long way in y.
    slack_in_y = slack * max(1, ramp.h / ramp.w)
    if facing(ramp).y < 0:
        return gap(box.y + box.h, y, slack_in_y)
    return gap(y, box.y, slack_in_y)


# [gapsTo]
def gaps_to(box: Box, solid: Box, slack: float) -> Gaps:
    """The gaps from `box` to the faces of `solid`."""
    left = gap(box.x + box.w, solid.x, slack)
    right = gap(solid.x + solid.w, box.x, slack)
    top = gap(box.y + box.h, solid.y, slack)
    bottom = gap(solid.y + solid.h, box.y, slack)
    slant = slant_gap(box, solid, slack) if solid.cut_corner else -math.inf
    return Gaps(left, right, top, bottom, slant)


# [widest]
def widest(gaps: Gaps) -> float:
    """Above 0 if the box is apart from the solid, and 0 if it touches."""
    return max(gaps.left, gaps.right, gaps.top, gaps.bottom, gaps.slant)


# [isInside]
def is_inside(box: Box, solid: Box) -> bool:
    """Whether `box` is inside `solid` by more than rounding."""
    return (overlaps(box, solid)
            and widest(gaps_to(box, solid, slack_of(box))) < 0)


# [isBuried]
def is_buried(box: Box, solids: Iterable[BoxLike]) -> bool:
    """Whether `box` is inside a solid. A one-way solid never pushes it out."""
    for solid in map(box_of, solids):
        if not solid.one_way and is_inside(box, solid):
            return True
    return False


# [end]
# ------------------------------------------------------------------------------
# How a moving box meets one solid.

# [SolidHit]
@dataclass
class SolidHit:
    """A hit on one solid of many."""
    time: float
    normal: Vec
    rank: float  # Settles equal times. The least wins.
    other: Box


# [rankOf]
def rank_of(normal: Vec, corner: bool) -> float:
    """A top or bottom face comes first, then a slant, a side, and a corner."""
    if normal.x != 0 and normal.y != 0:
        return 0.5
    rank = 0
    if normal.x != 0:
        rank += 1
    if corner:
        rank += 2
    return rank


# [sooner]
def sooner(a: SolidHit, b: SolidHit) -> bool:
    """Whether hit `a` comes before hit `b`."""
    if a.time != b.time:
        return a.time < b.time
    return a.rank < b.rank


# [blocksFrom]
def blocks_from(solid: Box, normal: Vec) -> bool:
    """Whether `solid` blocks at a face. A one-way solid has only its top."""
    return not solid.one_way or normal.y < 0


# [slantClosing]
def slant_closing(v: Vec, ramp: Box) -> float:
    """How much a move by `v` shrinks the gap to a ramp's slant."""
    if not ramp.cut_corner:
        return 0
    signs = facing(ramp)
    return closing(v, Vec(signs.x * ramp.h / ramp.w, signs.y))


# [touchAt]
def touch_at(box: Box, v: Vec, time: float, solid: Box) -> SolidHit | None:
    """The hit, if at this time of its move `box` presses on `solid`."""
    slack = slack_of(box)
    if time != 0:
        box = at(box, box.x + v.x * time, box.y + v.y * time)
        slack = max(slack, slack_of(box))
    gaps = gaps_to(box, solid, slack)
    if widest(gaps) != 0:
        return None
    # On a face that it is not heading into, it only grazes the solid.
    if (gaps.left == 0 and v.x <= 0
            or gaps.right == 0 and v.x >= 0
            or gaps.top == 0 and v.y <= 0
            or gaps.bottom == 0 and v.y >= 0
            or gaps.slant == 0 and slant_closing(v, solid) <= 0):
        return None

    on_side = gaps.left == 0 or gaps.right == 0
    on_level = gaps.top == 0 or gaps.bottom == 0
    if gaps.slant == 0:
        normal = slant_normal(solid)
    elif on_level:  # A corner counts as a top or bottom.
        normal = Vec(0, -1 if v.y > 0 else 1)
    else:
        normal = Vec(-1 if v.x > 0 else 1, 0)
    if not blocks_from(solid, normal):
        return None
    return SolidHit(time, normal, rank_of(normal, on_side and on_level), solid)


# [hitOn]
def hit_on(box: Box, v: Vec, end: Box, solid: Box) -> SolidHit | None:
    """How `box` hits one solid on its way by `v` to `end`, if it does."""
    slack = slack_of(box)
    top = gap(box.y + box.h, solid.y, slack)
    # Most solids nearby are a floor that it runs along, or leaves.
    if top >= 0 and v.y <= 0 or not reaches(box, end, solid):
        return None
    left = gap(box.x + box.w, solid.x, slack)
    x = slab(left, gap(box.x, solid.x + solid.w, slack), v.x)
    y = slab(top, gap(box.y, solid.y + solid.h, slack), v.y)
    time = y.entry if y.entry > x.entry else x.entry
    if solid.cut_corner:  # A ramp's slant is a third slab.
        to_slant = slant_gap(box, solid, slack)
        slant = slab(to_slant, math.inf, slant_closing(v, solid))
        time = max(time, slant.entry)
    if time < 0 or time >= x.exit or time >= y.exit:
        return None
    if time > 0:
        # The move would end at least this deep in the solid.
        depth = 0 if solid.cut_corner else (1 - time) * min(abs(v.x), abs(v.y))
        # A move that ends on the face has hit it at 1, however time rounded.
        if depth <= slack + slack_of(end):
            at_end = touch_at(box, v, 1, solid)
            if at_end or time > 1:
                return at_end
    return touch_at(box, v, time, solid)


# [getsInto]
def gets_into(box: Box, v: Vec, end: Box, solid: Box) -> bool:
    """Whether `box` gets inside `solid`. A touch at `end` does not count."""
    if not hit_on(box, v, end, solid) or touch_at(box, v, 1, solid):
        return False
    # Nor does a skim along a face, which a slightly smaller box would miss.
    by = 1.5 * slack_of(box)
    core = Box(box.x + by, box.y + by, box.w - 2 * by, box.h - 2 * by)
    return hit_on(core, v, shifted(core, v), solid) is not None


# [end]
# ------------------------------------------------------------------------------
# Which of many solids a box meets first, and what it rests on.

# [isUnderSlope]
def is_under_slope(box: Box, v: Vec, hit: SolidHit, solids: list[Box]) -> bool:
    """Whether a box that drops through one-way ramps has met the next peak.

    That peak is under the slope, and no place to stand.
    """
    ramp = hit.other
    if not ramp.cut_corner or not ramp.one_way or hit.normal.x != 0:
        return False
    there = at(box, box.x + v.x * hit.time, box.y + v.y * hit.time)
    return any(solid.cut_corner == ramp.cut_corner and is_inside(there, solid)
               for solid in solids)


# [hitsAt]
def with_hit(first: list[SolidHit], hit: SolidHit) -> list[SolidHit]:
    """The hits that come first, once `hit` has been counted too."""
    if not first or sooner(hit, first[0]):
        return [hit]
    return first if sooner(first[0], hit) else first + [hit]


def hits_at(box: Box, v: Vec, time: float, solids: list[Box]) -> list[SolidHit]:
    """Of the faces that `box` presses on at this time, the best in rank."""
    first: list[SolidHit] = []
    for solid in solids:
        hit = touch_at(box, v, time, solid)
        if hit and not is_under_slope(box, v, hit, solids):
            first = with_hit(first, hit)
    return first


# [firstHits]
def first_hits(box: Box, v: Vec, end: Box, solids: list[Box]) -> list[SolidHit]:
    """The soonest hit on the way by `v` to `end`, and any that tie with it."""
    first: list[SolidHit] = []
    count = 0
    for solid in solids:
        hit = hit_on(box, v, end, solid)
        if hit and not is_under_slope(box, v, hit, solids):
            first = with_hit(first, hit)
            count += 1
    if count < 2 or first[0].time == 0:
        return first
    # Times round, so a tie is whatever the box touches when it gets there.
    return hits_at(box, v, first[0].time, solids)


# [standsOn]
def stands_on(box: BoxLike, solid: BoxLike) -> bool:
    """Whether `box` rests on `solid`: a move down would hit it at once."""
    return touch_at(mover_of(box), DOWN, 0, solid_of(solid)) is not None


# [onGround]
def on_ground(box: BoxLike, solids: Iterable[BoxLike]) -> bool:
    """Whether `box` rests on anything now."""
    box = mover_of(box)
    return len(hits_at(box, DOWN, 0, within(box, 0, 0, solids))) > 0


# [end]
# ------------------------------------------------------------------------------
# A leg: one straight part of a move, as far as the first hit.

# [Plan]
@dataclass
class Plan:
    """A straight move, yet to be swept: by `v`, which leads to `target`."""
    start: Box
    v: Vec
    target: Box


def plan_by(box: Box, v: Vec) -> Plan:
    """A plan has a copy of `box`, since a game goes on to change its own."""
    return Plan(at(box, box.x, box.y), v, shifted(box, v))


def plan_to(box: Box, target: Box) -> Plan:
    return Plan(at(box, box.x, box.y), towards(box, target), target)


# [Leg]
@dataclass
class Leg(Plan):
    """One straight part of a move: a plan, and what came of it."""
    end: Box  # Where it stopped,
    time: float  # and what share of `v` that took.
    hits: list[SolidHit]  # What stopped it, if anything did.
    cleared: bool = False  # True if those give no contact, as a stair climbed.


# [backOff]
def back_off(box: Box, hit: SolidHit) -> Box:
    """`box`, drawn back to the face that was hit if it is past it."""
    flush = on_face(box, hit.other, hit.normal)
    return flush if dot(towards(box, flush), hit.normal) > 0 else box


# [stopAt]
def stop_at(box: Box, v: Vec, target: Box, hits: list[SolidHit],
            solids: list[Box]) -> Box:
    """Where `box` stops for its first hits: on the face, inside nothing."""
    if not hits:
        return target
    # Between a sloped floor and a sloped ceiling, the floor places it.
    first = hits[0]
    for hit in hits:
        if hit.normal.y < first.normal.y:
            first = hit
    time = first.time
    there = target
    if time < 1:
        there = at(box, box.x + v.x * time, box.y + v.y * time)
    # `p + v * t` rounds, so the axis that was hit comes from the face.
    end = on_face(there, first.other, first.normal)
    # Other faces may be met at the same time.
    for solid in solids:
        touch = overlaps(end, solid) and touch_at(box, v, time, solid)
        if not touch or touch.normal.y * first.normal.y < 0:
            continue
        if not is_slanted(touch.normal) or touch.rank == first.rank:
            end = back_off(end, touch)
    if end.x == there.x and end.y == there.y:
        return end
    # That shift was not swept. It must be tiny, and lead into nothing.
    if abs(end.y - there.y) > slack_of(box) + slack_of(there):
        return there
    for solid in solids:
        if is_inside(end, solid) and not is_inside(there, solid):
            return there
    return end


# [sweepLeg]
def sweep_leg(plan: Plan, solids: list[Box]) -> Leg:
    """Sweeps a box as planned, as far as the first solid."""
    box, v, target = plan.start, plan.v, plan.target
    hits = first_hits(box, v, target, solids)
    end = stop_at(box, v, target, hits, solids)
    # Being set on a slant must not give a level move a rise or a fall.
    if v.y == 0 and end.y != target.y:
        target = at(target, target.x, end.y)
    return Leg(box, v, target, end, hits[0].time if hits else 1, hits)


# [endOf]
def end_of(box: Box, path: list[Leg]) -> Box:
    """Where a box is after a path of legs."""
    return path[-1].end if path else box


# [end]
# ------------------------------------------------------------------------------
# The one loop of legs: sweep, stop at the first hit, and slide with the rest.

# [slideAlong]
def slide_along(v: Vec, normal: Vec) -> Vec:
    """The part of `v` that runs along a face."""
    if normal.x == 0:
        return Vec(v.x, 0)
    if normal.y == 0:
        return Vec(0, v.y)
    # With its longer part at 1, the way along keeps whole numbers whole.
    longer = max(abs(normal.x), abs(normal.y))
    way = Vec(-normal.y / longer, normal.x / longer)
    # Head on into a slant, the two parts cancel but for rounding.
    on_x = v.x * way.x
    length = gap(-v.y * way.y, on_x, abs(on_x) / 65536) / dot(way, way)
    return Vec(way.x * length, way.y * length)


# [slideOff]
def slide_off(leg: Leg, on: list[SolidHit]) -> Vec:
    """How the rest of a leg goes along a face, and into none it is `on`."""
    for hit in leg.hits:
        along = slide_along(towards(leg.end, leg.target), hit.normal)
        for face in on:
            if closing(along, face.normal) > 0:
                break
        else:
            return along
    return Vec(0, 0)  # It is wedged.


# [aim]
def aim(leg: Leg, v: Vec) -> Plan:
    """The plan to go on by `v`. An unchanged axis keeps the leg's target."""
    end, target = leg.end, leg.target
    x = target.x if v.x == target.x - end.x else end.x + v.x
    y = target.y if v.y == target.y - end.y else end.y + v.y
    return Plan(end, v, at(end, x, y))


# [slideTo]
MOST_LEGS = 32  # Every loop of legs ends after this many, and a few a solid.


def slide_to(plan: Plan, solids: list[Box]) -> list[Leg]:
    """The legs of a slide, for a box that starts free."""
    leg = sweep_leg(plan, solids)
    path = [leg]
    on: list[SolidHit] = []  # The faces that it has hit since it last moved.
    while leg.time < 1 and len(path) < MOST_LEGS + len(solids):
        on = leg.hits if leg.time > 0 else on + leg.hits
        along = slide_off(leg, on)
        if along.x == 0 and along.y == 0:
            break
        leg = sweep_leg(aim(leg, along), solids)
        path.append(leg)
    return path


# [end]
# ------------------------------------------------------------------------------
# How a box that starts inside a solid gets out.

# [straightOut]
def straight_out(box: Box, solid: Box, normal: Vec) -> Box:
    """`box`, moved along a face's normal until it rests on that face."""
    if not is_slanted(normal):
        return on_face(box, solid, normal)
    out = Vec(0, -facing(solid).y * slant_gap(box, solid, 0))
    x = box.x - slide_along(out, normal).x
    return on_face(at(box, x, box.y), solid, normal)


# [placesBeside]
SIDES = (UP, LEFT, RIGHT, DOWN)


def places_beside(box: Box, solid: Box) -> list[Box]:
    """Where `box` would be just clear of `solid`, by each of its faces."""
    places = [on_face(box, solid, side) for side in SIDES]
    if not solid.cut_corner:
        return places
    # A slant can be left along y or along x.
    normal = slant_normal(solid)
    across = slant_gap(box, solid, 0) * solid.w / solid.h
    places.append(on_face(box, solid, normal))
    places.append(shifted(box, Vec(-facing(solid).x * across, 0)))
    return places


# [placesBeyond]
def places_beyond(box: Box, solids: list[Box]) -> list[Box]:
    """The next place in each direction at which `box` lines up with a side."""
    lined_up = [on_face(box, solid, side) for solid in solids for side in SIDES]
    places = []
    for way in SIDES:
        best = None
        for place in lined_up:
            if dot(towards(box, place), way) <= slack_of(box):
                continue
            if best is None or dot(towards(place, best), way) > 0:
                best = place
        if best is not None:
            places.append(best)
    return places


# [nearer]
def nearer(box: Box, a: Vec, b: Vec) -> bool:
    """Whether `a` is nearer to `box` than `b` is. Ties go up, then left."""
    slack = slack_of(box)
    further = gap(distance(box, a), distance(box, b), slack)
    if further != 0:
        return further > 0
    if gap(a.y, b.y, slack) != 0:
        return a.y < b.y
    return a.x < b.x


# [inTheWay]
def in_the_way(box: Box, place: Box, solids: list[Box]) -> list[Box]:
    """The solids that keep a buried box from going straight to `place`."""
    # Leaving the deepest solids first takes the search furthest.
    found: list[Box] = []
    depth = 0.0
    for solid in solids:
        if solid.one_way or not is_inside(place, solid):
            continue
        its = -widest(gaps_to(place, solid, 0))
        deeper = gap(depth, its, slack_of(box))
        if deeper > 0:
            found = [solid]
        elif deeper == 0:
            found.append(solid)
        depth = max(depth, its)
    if found:
        return found

    # A centre that starts in the open stays there, so no wall is jumped.
    size = 4 * slack_of(box)
    corner = ahead(box, Vec(box.w - size, box.h - size), 0.5)
    centre = Box(corner.x, corner.y, size, size)
    in_the_open = not is_buried(centre, solids)
    v = towards(box, place)
    for solid in solids:
        if gets_into(box, v, place, solid):
            found.append(solid)
        elif in_the_open and not solid.one_way:
            if hit_on(centre, v, shifted(centre, v), solid):
                found.append(solid)
    return found


# [isWorthTrying]
def is_worth_trying(box: Box, place: Box, to: Box, waiting: list[Box]) -> bool:
    """Whether `to` leads outwards from `place`, to somewhere new in range."""
    slack = slack_of(box)
    return (gap(box.w + box.h, distance(box, to), slack) <= 0
            and gap(place.x, between(place.x, box.x, to.x), slack) == 0
            and gap(place.y, between(place.y, box.y, to.y), slack) == 0
            and distance(place, to) > slack
            and all(distance(other, to) > slack for other in waiting))


# [firstPlaces]
def first_places(box: Box, solids: list[Box]) -> list[Box]:
    """Where the search starts: at the box, and on each slant it is under."""
    places = [at(box, box.x, box.y)]
    for ramp in solids:
        if not ramp.cut_corner or not is_inside(box, ramp):
            continue
        out = straight_out(box, ramp, slant_normal(ramp))
        found = [out]
        # If a solid is there, the way out may be where the slant meets it.
        for solid in solids:
            if not reaches(out, out, solid):
                continue
            for side in SIDES:
                found += places_beside(on_face(box, solid, side), ramp)
        for place in found:
            if is_worth_trying(box, box, place, places):
                places.append(place)
    return places


# [getOut]
def get_out(box: Box, solids: list[Box]) -> Box | None:
    """The nearest free place within `w + h` that a buried box can get to."""
    reach = box.w + box.h
    first = at(box, box.x - reach, box.y - reach)
    last = at(box, box.x + reach, box.y + reach)
    solids = [solid for solid in solids if reaches(first, last, solid)]
    waiting = first_places(box, solids)
    # The limit keeps the work in step with the number of solids.
    tries = 0
    while waiting and tries < 1024:
        tries += 1
        place = waiting[0]
        for other in waiting:
            if nearer(box, other, place):
                place = other
        waiting.remove(place)
        found = in_the_way(box, place, solids)
        if not found:
            return place
        onward = [to for solid in found for to in places_beside(place, solid)]
        # A free place that cannot be reached may have a neighbour that can.
        if not is_buried(place, solids):
            onward += places_beyond(place, solids)
        for to in onward:
            if is_worth_trying(box, place, to, waiting):
                waiting.append(to)
    return None


# [freed]
def freed(box: Box, solids: list[Box]) -> Box | None:
    """Where a box starts its move from, or None if it is stuck."""
    return get_out(box, solids) if is_buried(box, solids) else box


# [end]
# ------------------------------------------------------------------------------
# `move`: what a game calls once a frame.

# [Contact]
@dataclass
class Contact:
    """A solid that a move ran into."""
    time: float  # A fraction of the whole move.
    normal: Vec
    other: Any  # The very Box, Rect or sprite that you gave.
    position: Vec  # Where the mover was then.


def contact_of(hit: SolidHit, time: float, p: Vec) -> Contact:
    """It shares no vector with the solver, so a game may change it."""
    normal = Vec(hit.normal.x, hit.normal.y)
    return Contact(time, normal, original(hit.other), Vec(p.x, p.y))


# [Move]
@dataclass
class Move:
    """What came of a move."""
    position: Vec  # Where the box's corner ends.
    contacts: list[Contact]
    stuck: bool  # True if it started inside a solid and could not get out.
    path: list[Leg] = field(repr=False)  # The way that it went.
    round: bool  # True for a ball, whose positions are its centre.


# [moveOf]
def move_of(box: Box, path: list[Leg]) -> Move:
    """The result of a path. A box with no path at all is stuck."""
    contacts = []
    time = 0.0
    for leg in path:
        # A leg's time is a fraction of what was left of the move.
        time += (1 - time) * leg.time
        if not leg.cleared:
            for hit in leg.hits:
                contacts.append(contact_of(hit, time, leg.end))
    end = end_of(box, path)
    return Move(Vec(end.x, end.y), contacts, not path, path, round=False)


# [slide]
def slide(box: Box, v: Vec, solids: list[Box]) -> Move:
    """Moves a free box by `v`, sliding along whatever it hits."""
    return move_of(box, slide_to(plan_by(box, v), solids))


# [move]
def move(box: BoxLike, v: VecLike, solids: Iterable[BoxLike]) -> Move:
    """Moves `box` by `v`, which is velocity * dt. Call this once a frame."""
    box, v, near = scene_of(box, v, solids)  # Reads Rects and tuples too.
    free = freed(box, near)
    if free is None:
        return move_of(box, [])
    return slide(free, v, near)


# [end]
# ------------------------------------------------------------------------------
# Rays, for bullets and lines of sight.

# [raySlab]
def ray_slab(to_min: float, to_max: float, v: float) -> Span:
    """`slab`, except that a still point on the very edge is inside."""
    if v == 0 and to_min <= 0 <= to_max:
        return Span(-math.inf, math.inf)
    return slab(to_min, to_max, v)


# [rayOn]
def ray_on(point: Box, v: Vec, solid: Box) -> SolidHit | None:
    """How a point meets one solid.

    Here a graze counts: a ray has no width, and would slip down a seam,
    or between two tiles that meet at a corner.
    """
    gaps = gaps_to(point, solid, slack_of(point))
    x = ray_slab(gaps.left, -gaps.right, v.x)
    y = ray_slab(gaps.top, -gaps.bottom, v.y)
    slant = ray_slab(gaps.slant, math.inf, slant_closing(v, solid))
    swept = both_slabs(x, y, v)
    time = max(swept.time, slant.entry)
    exit = min(swept.exit, slant.exit)
    # With an exit at 0, the ray is only leaving.
    if time < 0 or time == math.inf or exit <= 0:
        return None
    speed = abs(v.x) + abs(v.y)
    slack = slack_of(point) + slack_of(at(point, solid.x, solid.y))
    if gap(time, min(exit, 1), slack / speed) < 0:
        return None

    normal = slant_normal(solid) if slant.entry >= swept.time else swept.normal
    if not blocks_from(solid, normal):
        return None
    return SolidHit(min(time, 1), normal, rank_of(normal, swept.corner), solid)


# [raycast]
def raycast(p: VecLike, v: VecLike,
            solids: Iterable[BoxLike]) -> Contact | None:
    """The first solid on the line from `p` to `p + v`, or None."""
    p, v = vec_of(p), vec_of(v)
    point = Box(p.x, p.y, 0, 0)
    first = None
    for solid in within(point, 2 * abs(v.x), 2 * abs(v.y), solids):
        hit = ray_on(point, v, solid)
        if hit and (not first or sooner(hit, first)):
            first = hit
    if not first:
        return None
    end = on_face(shifted(point, v * first.time), first.other, first.normal)
    return contact_of(first, first.time, end)


# [end]
# ------------------------------------------------------------------------------
# Floors: the faces that a walker can stand on.

# [Gait]
@dataclass
class Gait:
    """How a character walks."""
    step: float  # On a floor, it climbs a ledge of up to this height.
    snap: float  # On a floor, it goes down a drop of up to this height.
    nudge: float  # A head that clips a corner by this much is shifted past.
    steepest: float  # A floor's greatest rise for each unit across.


# [isFloor]
def is_floor(normal: Vec, steepest: float) -> bool:
    """Whether a face with this normal is flat enough to stand on."""
    if normal.y >= 0:
        return False
    # A ramp that is 45 degrees but for rounding is 45 degrees.
    slope = abs(normal.x / normal.y)
    return gap(slope, steepest, slope / 4096) >= 0


# [floorsUnder]
def floors_under(box: Box, solids: list[Box],
                 steepest: float) -> list[SolidHit]:
    """The faces that hold `box` up, if it stands."""
    hits = hits_at(box, DOWN, 0, solids)
    if not hits or any(is_floor(hit.normal, steepest) for hit in hits):
        return hits
    # Steep faces hold it too, if it can fall no further.
    fall = plan_by(box, Vec(0, box.h))
    end = end_of(box, slide_to(fall, solids))
    return hits if gap(box.y, end.y, 2 * slack_of(box)) == 0 else []


# [end]
# ------------------------------------------------------------------------------
# The short legs that get a walker past an edge. Each of them is swept.

# [detour]
def detour(box: Box, end: Box) -> Leg:
    """A leg from `box` to `end` that takes none of the move's time."""
    return Leg(box, towards(box, end), target=end, end=end, time=0, hits=[])


# [getPast]
def get_past(box: Box, normal: Vec, side: Vec, reach: float,
             solids: list[Box], steepest: float) -> Box | None:
    """The nearest place towards `side` where this face is out of the way.

    None if `box` can get to no such place within `reach`.
    """
    if reach == 0:
        return None
    slack = slack_of(box)
    place = box
    while True:
        wall = None
        for solid in solids:
            hit = touch_at(place, -normal, 0, solid)
            if hit and not is_floor(hit.normal, steepest):
                wall = solid
        if wall is None:
            break
        to = on_top(place, wall) if side.y < 0 else on_face(place, wall, side)
        if dot(towards(place, to), side) <= slack:
            return None
        if gap(reach, distance(box, to), slack) > 0:
            return None
        place = to
    if place is box:  # At a bare corner there was no wall to get past.
        return None
    return place if sweep_leg(plan_to(box, place), solids).time == 1 else None


# [pastCorner]
def past_corner(path: list[Leg], solids: list[Box], gait: Gait) -> Plan | None:
    """If `path` ends at a corner, adds the nearer way round, and plans on."""
    leg = path[-1]
    end, target, normal = leg.end, leg.target, leg.hits[0].normal
    best: Box | None = None
    for sign in (-1, 1):
        side = Vec(sign * abs(normal.y), sign * abs(normal.x))
        if dot(side, path[0].v) < 0:  # Never against the move.
            continue
        place = get_past(end, normal, side, gait.nudge, solids, gait.steepest)
        if place is None:
            continue
        to_best = math.inf if best is None else distance(end, best)
        if gap(distance(end, place), to_best, slack_of(end)) > 0:
            best = place
    if best is None:
        return None
    leg.cleared = True
    if leg.time == 1:
        return None
    path.append(detour(end, best))
    # The rest of the move must not lead back behind the corner.
    x = best.x if (target.x - best.x) * (best.x - end.x) < 0 else target.x
    y = best.y if (target.y - best.y) * (best.y - end.y) < 0 else target.y
    return plan_to(best, at(end, x, y))


# [nextFloor]
def next_floor(box: Box, solids: list[Box], gait: Gait) -> Leg | None:
    """The leg to a floor between `step` above `box` and `snap` below it."""
    if gait.step == 0 and gait.snap == 0:
        return None
    # It looks from above, since a one-way ledge has no side to step up from.
    top = sweep_leg(plan_by(box, Vec(0, -gait.step)), solids).end
    leg = sweep_leg(plan_to(top, at(box, box.x, box.y + gait.snap)), solids)
    if gap(box.y, leg.end.y, slack_of(box)) == 0:
        return None
    if any(is_floor(hit.normal, gait.steepest) for hit in leg.hits):
        return replace(detour(box, leg.end), hits=leg.hits)
    return None


# [settle]
def settle(box: Box, solids: list[Box], gait: Gait) -> Leg | None:
    """The leg that sets `box` flush on a floor, if it needs one."""
    floors = floors_under(box, solids, gait.steepest)
    if not floors:
        return next_floor(box, solids, gait)
    # Left alone, a frame's rounding would add to the last one's.
    end = stop_at(box, DOWN, box, floors, solids)
    return None if end.y == box.y else detour(box, end)


# [end]
# ------------------------------------------------------------------------------
# Walking along floors, one straight piece at a time.

# [Stretch]
@dataclass
class Stretch:
    """A straight piece of floor."""
    drop: float  # How far it drops for each unit on.
    stop: float  # The box's x at its end.
    floor: Box


# [stretchOn]
def stretch_on(box: Box, way: int, floor: Box,
               steepest: float) -> Stretch | None:
    """The piece of `floor` that `box` would walk on next. `way` is -1 or 1."""
    # Down and a hair onward: a floor that starts here counts, one that ends
    # here does not.
    hit = touch_at(box, Vec(way / 65536, 1), 0, floor)
    if not hit or hit.normal.y >= 0:
        return None
    left = before(floor.x, box.w)
    right = floor.x + floor.w
    stop = right if way > 0 else left
    drop = 0.0
    if floor.cut_corner and facing(floor).y < 0:
        downhill = facing(floor).x
        peak = before(right, box.w) if downhill < 0 else floor.x
        peak_is_ahead = gap(box.x, peak, slack_of(box)) * way > 0
        if peak_is_ahead:
            stop = peak
        # Once its corner is over the peak, the box lies level.
        if hit.normal.x != 0 and (peak_is_ahead or way == downhill):
            if not is_floor(hit.normal, steepest):
                return None
            drop = way * downhill * floor.h / floor.w
    return Stretch(drop, stop, floor)


# [stretchAhead]
def stretch_ahead(box: Box, x: float, solids: list[Box],
                  steepest: float) -> Stretch | None:
    """Of the floors ahead, the one that rises most. The others run into it."""
    best = None
    for solid in solids:
        stretch = stretch_on(box, 1 if x > box.x else -1, solid, steepest)
        if stretch and (not best or stretch.drop < best.drop):
            best = stretch
    return best


# [stride]
def stride(box: Box, x: float, stretch: Stretch | None,
           solids: list[Box]) -> Leg:
    """The leg towards `x` along a stretch. With none, it goes on level."""
    to = at(box, x, box.y)
    drop = 0.0
    if stretch:
        drop = stretch.drop
        slack = slack_of(box) / (1 + abs(drop))
        if gap(stretch.stop, x, slack) * (x - box.x) > 0:  # It ends first.
            to = at(box, stretch.stop, box.y)
        if drop != 0:
            to = on_top(to, stretch.floor)
    across = to.x - box.x
    v = Vec(across, abs(across) * drop)
    leg = sweep_leg(Plan(box, v, to), solids)
    # On a floor only x counts, so it is x that tells the time.
    time = leg.time * across / (x - box.x)
    return Leg(box, v, at(box, x, leg.end.y), leg.end, time, leg.hits)


# [walkAlong]
def walk_along(path: list[Leg], solids: list[Box], gait: Gait) -> None:
    """Takes a `path` that ends on a floor on to its target's x, or a wall."""
    step, steepest = gait.step, gait.steepest
    box, x = path[-1].end, path[-1].target.x
    if box.x == x:
        return
    arrived, stretch = False, None
    while not arrived and len(path) < MOST_LEGS + 8 * len(solids):
        stretch = stretch_ahead(box, x, solids, steepest)
        leg = None if stretch else next_floor(box, solids, gait)
        leg = leg or stride(box, x, stretch, solids)
        box = leg.end
        arrived = leg.time == 1

        wall = None
        for hit in leg.hits:
            if not is_floor(hit.normal, steepest):
                wall = hit.normal
        above = None
        if wall is not None and wall.y == 0:
            above = get_past(box, wall, UP, step, solids, steepest)
        path.append(leg if above is None else replace(leg, cleared=True))
        if wall is None:
            continue
        if above is None or arrived:
            break
        path.append(detour(box, above))
        box = above
    # Most walks end flush on a floor, and short of its end.
    if (arrived and stretch and gap(box.x, stretch.stop, slack_of(box)) != 0
            and on_top(box, stretch.floor).y == box.y):
        return
    if last := settle(box, solids, gait):
        path.append(last)


# [end]
# ------------------------------------------------------------------------------
# `walk`: `move`, with what a player expects of a character.

# [Walk]
@dataclass
class Walk(Move):
    """What came of a walk."""
    floor: Contact | None  # What the box rests on at the end, if anything.


# [land]
def land(path: list[Leg], solids: list[Box], steepest: float) -> Plan | None:
    """Goes on from a `path` that met a floor. Gives any plan for the air."""
    leg = path[-1]
    end, target = leg.end, leg.target
    if target.x == end.x:
        return None
    stretch = stretch_ahead(end, target.x, solids, steepest)
    onward = stride(end, target.x, stretch, solids)
    # At the very foot of a ramp that it cannot get onto, it falls on.
    if onward.time == 0 and not floors_under(end, solids, steepest):
        return plan_to(end, at(end, end.x, target.y))
    if leg.v.y >= 0:
        walk_along(path, solids, Gait(0, 0, 0, steepest))
        return None
    # A ramp can lift a jump higher than it was headed. Nothing pulls it down.
    path.append(onward)
    free = all(is_floor(hit.normal, steepest) for hit in onward.hits)
    x = target.x if free else onward.end.x
    return plan_to(onward.end, at(end, x, min(onward.end.y, target.y)))


# [fly]
def fly(path: list[Leg], plan: Plan, solids: list[Box],
        gait: Gait) -> Plan | None:
    """Slides on to a hit that a walker takes its own way, and plans on."""
    for leg in slide_to(plan, solids):
        end, hits = leg.end, leg.hits
        # A fall that goes on down the slope just met is no second contact.
        last = path[-1].hits[0].other if path and path[-1].hits else None
        leg.cleared = leg.time == 0 and len(hits) == 1 and hits[0].other is last
        path.append(leg)
        rest = None
        if hits and hits[0].normal.y == 1:
            rest = past_corner(path, solids, gait)
        if rest or leg.time == 1:
            return rest
        if any(is_floor(hit.normal, gait.steepest) for hit in hits):
            return land(path, solids, gait.steepest)
        # A steep slope is a wall to what pushes at it. Only a fall slides.
        if any(hit.normal.y < 0 and leg.v.x * hit.normal.x < 0 for hit in hits):
            return plan_to(end, at(end, end.x, leg.target.y))
    return None


# [walkTo]
def walk_to(plan: Plan, solids: list[Box], gait: Gait) -> list[Leg]:
    """The legs of a walk, for a box that starts free."""
    box, v = plan.start, plan.v
    path: list[Leg] = []
    floors = [] if v.y < 0 else floors_under(box, solids, gait.steepest)
    if floors:
        # As in `move`, a floor that it is pressed against gives a contact.
        path.append(Leg(box, v, plan.target, box, 0, floors if v.y > 0 else []))
        walk_along(path, solids, gait)
        return path
    while len(path) < MOST_LEGS + 8 * len(solids):
        rest = fly(path, plan, solids, gait)
        if rest is None:
            break
        # It is wedged if it cannot even go straight up or down.
        if plan.v.x == 0 and distance(plan.start, rest.start) <= slack_of(box):
            break
        plan = rest
    return path


# [floorOf]
def floor_of(box: Box, solids: list[Box], steepest: float) -> Contact | None:
    """The flattest face that `box` stands on, as a contact at the very end."""
    floor = None
    for hit in floors_under(box, solids, steepest):
        if not floor or hit.normal.y <= floor.normal.y - 1 / 65536:
            floor = contact_of(hit, 1, box)
    return floor


# [walk]
def walk(box: BoxLike, v: VecLike, solids: Iterable[BoxLike], *,
         step: float = 0, snap: float = 0, nudge: float = 0,
         steepest: float = 1) -> Walk:
    """Moves a character by `v`. On a floor it keeps all of `v.x`."""
    gait = Gait(step, snap, nudge, steepest)
    box, v, near = scene_of(box, v, solids, gait)
    free = freed(box, near)
    path = [] if free is None else walk_to(plan_by(free, v), near, gait)
    floor = floor_of(end_of(box, path), near, steepest)
    return Walk(**vars(move_of(box, path)), floor=floor)


# [end]
# ------------------------------------------------------------------------------
# `carry`: what a moving platform does to a box.

# [Lift]
@dataclass
class Lift:
    """A solid before its move by `v`, and after it."""
    start: Box
    to: Box
    v: Vec


def lift_of(solid: Box, v: Vec) -> Lift:
    """`solid` as a lift that moves by `v`."""
    to = Box(solid.x + v.x, solid.y + v.y, solid.w, solid.h,
             solid.one_way, solid.cut_corner)
    return Lift(solid, to, v)


# [Carried]
@dataclass
class Carried:
    """Where a lift leaves a box, and whether it had no room."""
    position: Vec
    crushed: bool
    path: list[Leg] = field(repr=False)  # The way that it went.


# [rideTo]
def ride_to(box: Box, lift: Lift, across: float) -> Box | None:
    """Where a rider is headed if it goes `across`. None if it is no rider."""
    v = lift.v
    if v.x == 0 and v.y == 0 or not stands_on(box, lift.start):
        return None
    along = at(box, box.x + across, box.y)
    if v.y == 0 and across == v.x:
        return along
    # Its y comes from the new top, so that rounding cannot sink it.
    return on_top(along, lift.to)


# [caughtBy]
def caught_by(box: Box, end: Box, lift: Lift, depth: float) -> SolidHit | None:
    """The face of `lift` that `box` would be over `depth` behind at `end`."""
    # Seen from the lift, the box moves by the difference of their moves.
    v = towards(lift.v, towards(box, end))
    to = shifted(box, v)
    hit = hit_on(box, v, to, lift.start)
    # A flat face that is moving away pushes nothing.
    if not hit or not is_slanted(hit.normal) and dot(lift.v, hit.normal) <= 0:
        return None
    # It must get inside, or end on that face. A skim past a corner is neither.
    at_end = touch_at(box, v, 1, lift.start)
    ends_on_it = at_end and at_end.rank == hit.rank
    if not ends_on_it and not gets_into(box, v, to, lift.start):
        return None
    flush = on_face(end, lift.to, hit.normal)
    if dot(towards(end, flush), hit.normal) <= depth:
        return None
    return replace(hit, other=lift.to)


# [pushed]
def pushed(box: Box, target: Box, lifts: list[Lift]) -> Box:
    """`target`, pushed ahead of each face that would catch the box."""
    for _ in lifts:
        first = None
        for lift in lifts:
            hit = caught_by(box, target, lift, 0)
            if not hit:
                continue
            # A corner comes after every face, since it may be only a seam.
            # Times that differ only by rounding go by rank, then by the list.
            turn = hit.time + (2 if hit.rank >= 2 else hit.rank / 1024)
            if not first or turn < first.time - 1 / 4096:
                first = replace(hit, time=turn)
        if not first:
            break
        target = straight_out(target, first.other, first.normal)
    return target


# [shove]
def shove(box: Box, target: Box, lifts: list[Lift],
          solids: list[Box]) -> Carried:
    """Sweeps a box towards `target`, or wherever the lifts push it to."""
    goal = pushed(box, target, lifts)
    moves = goal.x != box.x or goal.y != box.y
    free = freed(box, solids) if moves else None
    path = []
    if free is not None:
        path = slide_to(plan_to(free, goal), solids)
        # Held by a wall, it can still ride up a slope that slides in under it.
        for lift in lifts:
            end = end_of(box, path)
            hit = caught_by(box, end, lift, slack_of(end))
            if hit and is_slanted(hit.normal):
                above = on_face(end, lift.to, hit.normal)
                path += slide_to(plan_to(end, above), solids)
    end = end_of(box, path)
    crushed = any(is_inside(end, lift.to)
                  or caught_by(box, end, lift, slack_of(end))
                  for lift in lifts if not lift.to.one_way)
    return Carried(Vec(end.x, end.y), crushed, path)


# [carry]
def carry(box: BoxLike, lift: BoxLike, v: VecLike,
          solids: Iterable[BoxLike]) -> Carried:
    """Takes `box` along with a lift that is about to move by `v`, or pushes it.

    Call this for each actor, and then move the lift. `solids` leaves it out.
    """
    box, v = mover_of(box), vec_of(v)
    moving = lift_of(solid_of(lift), v)
    others = [solid_of(solid) for solid in list_of(solids) if solid is not lift]
    return shove(box, ride_to(box, moving, v.x) or box, [moving], others)


# [end]
# ------------------------------------------------------------------------------
# A circle against a box is its centre against the box grown by the radius,
# with round corners.

# [unit]
def unit(v: Vec) -> Vec:
    """`v` at length 1. A vector too short to have a direction points up."""
    length = math.sqrt(dot(v, v))
    if length == 0:
        return Vec(0, -1)
    return v / length


# [nearestPoint]
def nearest_point(p: Vec, box: Box) -> Vec:
    """The point of `box` that is nearest to `p`."""
    return Vec(between(p.x, box.x, box.x + box.w),
               between(p.y, box.y, box.y + box.h))


# [isWithin]
def is_within(p: Vec, r: float, box: Box) -> bool:
    """Whether `p` is less than `r` from `box`."""
    away = towards(nearest_point(p, box), p)
    return dot(away, away) < r * r


# [cornerHit]
def corner_hit(circle: Circle, v: Vec, corner: Vec) -> Hit | None:
    """Where the centre comes within `r` of a corner. It starts no nearer."""
    d = towards(corner, circle)
    nearing = -dot(d, v)
    squared = circle.r * circle.r
    # The quadratic's b*b - a*c, in a form that keeps its digits from far away.
    aside = d.x * v.y - d.y * v.x
    discriminant = squared * dot(v, v) - aside * aside
    if not (nearing > 0 and discriminant > 0):
        return None
    # The usual formula for the root loses its digits when the corner is near.
    time = (dot(d, d) - squared) / (nearing + math.sqrt(discriminant))
    normal = unit(ahead(d, v, time))
    if not (time <= 1 and dot(v, normal) < 0):
        return None
    return Hit(time, normal, ahead(circle, v, time))


# [roundedHit]
def rounded_hit(circle: Circle, v: Vec, box: Box) -> Hit | None:
    """The first touch of the rounded box, for a circle that starts outside."""
    x, y, r = circle.x, circle.y, circle.r
    # These are the gaps that `is_within` squares, so the two agree.
    on_x = slab(box.x - x - r, box.x + box.w - x + r, v.x)
    on_y = slab(box.y - y - r, box.y + box.h - y + r, v.y)
    swept = both_slabs(on_x, on_y, v)
    starts_in_grown_box = swept.time < 0 < swept.exit
    if not swept.hit and not starts_in_grown_box:
        return None

    reached = ahead(circle, v, max(swept.time, 0))
    nearest = nearest_point(reached, box)
    if nearest.x != reached.x and nearest.y != reached.y:
        return corner_hit(circle, v, nearest)
    if not swept.hit:
        return None
    rest = ahead(nearest, swept.normal, r)
    position = Vec(between(rest.x, x, x + v.x), between(rest.y, y, y + v.y))
    return Hit(swept.time, swept.normal, position)


# [sweepCircle]
def sweep_circle(circle: Circle, v: Vec, box: Box) -> Hit | None:
    """Where a circle first hits `box`. Its next sweep will not start inside."""
    if is_within(circle, circle.r, box):
        return None
    hit = rounded_hit(circle, v, box)
    if not hit:
        # A move that falls just short can still round to a place inside.
        end = ahead(circle, v, 1)
        if not is_within(end, circle.r, box):
            return None
        hit = Hit(1, unit(towards(nearest_point(end, box), end)), end)
    # Few points of a curve are floats. The push starts tiny, and doubles.
    position = hit.position
    push = circle.r * math.ulp(1) / 4
    while is_within(position, circle.r, box):
        position = ahead(hit.position, hit.normal, push)
        push *= 2
    return Hit(hit.time, hit.normal, position)


# [end]
# ------------------------------------------------------------------------------
# How a ball meets one solid.

# [straightSides]
def straight_sides(solid: Box) -> list[Box]:
    """A solid as plain boxes: itself, or the two straight sides of a ramp."""
    if not solid.cut_corner:
        return [solid]
    x, y, w, h = solid
    signs = facing(solid)
    return [Box(x + w if signs.x < 0 else x, y, 0, h),
            Box(x, y + h if signs.y < 0 else y, w, 0)]


# [heightOver]
def height_over(p: Vec, ramp: Box) -> float:
    """How far `p` is from the line of a ramp's slant, along its normal."""
    middle = ahead(ramp, Vec(ramp.w, ramp.h), 0.5)
    return dot(towards(middle, p), slant_normal(ramp))


# [slantTouch]
def slant_touch(ball: Circle, v: Vec, ramp: Box) -> Hit | None:
    """Where a ball meets the slant of a ramp, between its two ends."""
    normal = slant_normal(ramp)
    height = height_over(ball, ramp)
    speed = closing(v, normal)
    if height < 0 or speed <= 0:
        return None
    time = max(height - ball.r, 0) / speed
    position = ahead(ball, v, time)
    foot = position.x - normal.x * min(height, ball.r)
    if time > 1 or not ramp.x <= foot <= ramp.x + ramp.w:
        return None
    return Hit(time, normal, position)


# [distanceTo]
def distance_to(p: Vec, solid: Box) -> float:
    """How far `p` is from a solid, which may be a ramp. 0 if it is inside."""
    least = min(distance(p, nearest_point(p, side))
                for side in straight_sides(solid))
    if not solid.cut_corner:
        return least
    height = max(height_over(p, solid), 0)
    foot = ahead(p, slant_normal(solid), -height)
    if distance(foot, nearest_point(foot, solid)) > 0:
        return least
    return height


# [ballHit]
def ball_hit(ball: Circle, v: Vec, solid: Box) -> Hit | None:
    """How a ball hits a solid. One that overlaps may leave, but not sink."""
    first = slant_touch(ball, v, solid) if solid.cut_corner else None
    # The slant hides the ends of the other two sides.
    if first:
        return first
    for side in straight_sides(solid):
        away = towards(nearest_point(ball, side), ball)
        hit = sweep_circle(ball, v, side)
        if dot(away, away) < ball.r * ball.r and closing(v, away) > 0:
            hit = Hit(0, unit(away), ball)
        if hit and (not first or hit.time < first.time):
            first = hit
    return first


# [end]
# ------------------------------------------------------------------------------
# `move_ball`: a circle that bounces, or slides, among solids.

# [reflect]
def reflect(v: VecLike, normal: Vec) -> Vec:
    """`v`, mirrored in a face: what runs along it stays, and the rest turns."""
    v = vec_of(v)
    # On a seam, the second contact must not undo the first one's bounce.
    if dot(v, normal) >= 0:
        return v
    along = slide_along(v, normal)
    # What cancels but for rounding is 0, or a graze would turn into a hit.
    return Vec(gap(v.x, 2 * along.x, abs(v.y) / 65536),
               gap(v.y, 2 * along.y, abs(v.x) / 65536))


# [ballLeg]
def ball_leg(plan: Plan, solids: list[Box]) -> Leg:
    """Sweeps a ball to its first hit. `box` is its centre and its width."""
    box, v, target = plan.start, plan.v, plan.target
    ball = Circle(box.x, box.y, box.w / 2)
    around = shifted(box, Vec(-ball.r, -ball.r))
    # A ball that is smaller by the slack decides, so it rolls over any seam.
    slack = slack_of(box) / 2
    core = Circle(ball.x, ball.y, ball.r - slack)
    first = other = None
    for solid in solids:
        if not reaches(around, shifted(around, v), solid):
            continue
        hit = ball_hit(core, v, solid)
        if not hit or not blocks_from(solid, hit.normal):
            continue
        # Half way through a one-way solid, it carries on.
        if solid.one_way and distance_to(ball, solid) < core.r - slack:
            continue
        if not first or hit.time < first.time:
            first, other = hit, solid
    if first is None or other is None:
        return Leg(box, v, target, target, 1, [])
    # The whole ball gives the time and the place.
    hit = ball_hit(ball, v, other) or first
    end = at(box, hit.position.x, hit.position.y)
    hits = [SolidHit(hit.time, hit.normal, 0, other)]
    return Leg(box, v, target, end, hit.time, hits)


# [rollTo]
def roll_to(plan: Plan, solids: list[Box], slides: bool) -> list[Leg]:
    """The legs of a ball's move."""
    leg = ball_leg(plan, solids)
    path = [leg]
    on: list[SolidHit] = []
    while leg.time < 1 and len(path) < MOST_LEGS:
        on = leg.hits if leg.time > 0 else on + leg.hits
        rest = towards(leg.end, leg.target)
        if slides:
            onward = slide_off(leg, on)
        else:
            onward = reflect(rest, leg.hits[0].normal)
        if onward.x == 0 and onward.y == 0:
            break
        leg = ball_leg(aim(leg, onward), solids)
        path.append(leg)
    return path


# [moveBall]
def move_ball(ball: Circle | Iterable[float], v: VecLike,
              solids: Iterable[BoxLike], slides: bool = False) -> Move:
    """Moves a ball by `v`. It bounces, unless it `slides` as a player does."""
    ball, v = ball_of(ball), vec_of(v)
    box = Box(ball.x, ball.y, 2 * ball.r, 2 * ball.r)
    reach = ball.r + abs(v.x) + abs(v.y)
    near = within(box, reach, reach, solids)
    path = roll_to(plan_by(box, v), near, slides)
    return replace(move_of(box, path), round=True)


# [end]
# ------------------------------------------------------------------------------
# What a move passed through, for coins and spikes.

# [crosses]
def crosses(leg: Leg, thing: Box, round: bool) -> bool:
    """Whether a box, or a `round` ball, is inside `thing` anywhere on a leg."""
    start, end = leg.start, leg.end
    v = towards(start, end)
    if not round:
        return is_inside(start, thing) or gets_into(start, v, end, thing)
    core = Circle(start.x, start.y, (start.w - slack_of(start)) / 2)
    return distance_to(core, thing) < core.r or bool(ball_hit(core, v, thing))


# [crossed]
def crossed(result: Move, things: Iterable[Thing]) -> list[Thing]:
    """Those of `things` that a move was inside, anywhere on its real path."""
    found = []
    for thing in list_of(things):
        solid = solid_of(thing)
        if any(crosses(leg, solid, result.round) for leg in result.path):
            found.append(thing)
    return found


# [end]
# ------------------------------------------------------------------------------
# A game's own tile array as solids.

# [Tiles]
# tiles[row][column] is 0 where it is empty. So is all outside the map.
Tiles = Sequence[Sequence[Union[int, str]]]

# [Kinds]
# What each tile is: "empty", "wall", "ledge", or a ramp's cut corner, as in
# {2: "ledge", 3: "top-left"}. Unless listed, 0 is empty and the rest walls.
# Rows may be strings, if each character is listed: {".": "empty", "#": "wall"}
Kinds = Mapping[Any, str]


# [tilesAround]
def tiles_around(tiles: Tiles, size: float, box: BoxLike, v: VecLike,
                 margin: float, kinds: Kinds | None = None) -> list[Box]:
    """The solid tiles within `margin` of a move, as squares of side `size`."""
    check_map(tiles, size, kinds or {})
    box, v = solid_of(box), vec_of(v)
    left = box.x + min(v.x, 0) - margin
    right = box.x + box.w + max(v.x, 0) + margin
    top = box.y + min(v.y, 0) - margin
    bottom = box.y + box.h + max(v.y, 0) + margin
    # Round down, not towards zero, and stay inside the map.
    first_column = max(math.floor(left / size), 0)
    last_column = math.floor(right / size)
    first_row = max(math.floor(top / size), 0)
    last_row = min(math.floor(bottom / size), len(tiles) - 1)
    kinds = {0: "empty", **(kinds or {})}
    solids = []
    for row in range(first_row, last_row + 1):
        cells = tiles[row]
        for column in range(first_column, min(last_column + 1, len(cells))):
            cell = cells[column]
            kind = kinds.get(cell, "wall")
            if kind == "empty":
                continue
            require(cell in kinds or hasattr(cell, "__int__"),
                    "a tile must be a number, or be listed in kinds", cell)
            tile = Box(column * size, row * size, size, size, kind == "ledge")
            if kind in CORNERS:
                tile.cut_corner = kind
            solids.append(tile)
    return solids


# [tilesNear]
def tiles_near(tiles: Tiles, size: float, box: BoxLike, v: VecLike,
               kinds: Kinds | None = None,
               others: Iterable[BoxLike] = ()) -> list[BoxLike]:
    """All the solid tiles that `move` or `walk` needs to take `box` by `v`.

    That holds for a `step`, `snap` and `nudge` of up to one tile. Pass lifts
    and crates as `others`, and they come back in the list, after the tiles.
    """
    box, v, others = mover_of(box), vec_of(v), list_of(others)
    # A ramp can turn a move any way, but never makes it longer.
    turn = abs(v.x) + abs(v.y)
    # A jump can be nudged aside. Any other move can go up or down stairs.
    aside = turn + size if v.y < 0 else turn
    down = turn if v.y < 0 else turn + size + abs(v.x)
    # A step onto a ledge can be followed at once by a step onto a wall.
    up = turn if v.y < 0 else down + size
    area = Box(box.x - aside, box.y - up, box.w + 2 * aside, box.h + up + down)
    near = tiles_around(tiles, size, area, (0, 0), size / 64, kinds)
    if is_buried(box, near + within(box, 0, 0, others)):
        # Getting out looks much further, so only a buried box pays for that.
        margin = size / 64 + box.w + box.h
        near = tiles_around(tiles, size, area, (0, 0), margin, kinds)
    return near + others

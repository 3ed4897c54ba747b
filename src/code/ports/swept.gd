# Swept collision for boxes, ramps and balls, from the course Swept.
# MIT licence. This is the GDScript that Godot 3 and Godot 4 share.
#
# Swept.Box.new(x, y, w, h) is a top-left corner and a size. y points down.
# Once a frame, call Swept.move, walk or move_ball with velocity * delta, and
# go to the position that it returns. Call Swept.carry before a platform moves,
# and Swept.tiles_near to read a tile map.
# Those take a Rect2 for a Box. A move is a Vector2, or Swept.new_vec(x, y),
# which keeps 64 bits.
#
# Godot 4 refuses an inner class that is named like one of the game's own. If
# yours has a `class_name Box`, replace that whole word in this file.

class_name Swept

# [Kinds]
# What a solid or a tile is. A ledge blocks only at its top. A ramp goes by
# the corner that is cut off its box: TOP_LEFT rises to the right.
enum Kind { WALL, LEDGE, TOP_LEFT, TOP_RIGHT, BOTTOM_LEFT, BOTTOM_RIGHT, EMPTY }


# [Vec2]
# A point or a displacement. y points down.
class SweptVec:
	var x: float
	var y: float

	func _init(p_x: float, p_y: float):
		x = p_x
		y = p_y

	func to_vector2() -> Vector2:
		return Vector2(x, y)


# [AABB Solid]
# An axis-aligned box: its top-left corner and its size.
class Box:
	var x: float
	var y: float
	var w: float
	var h: float
	var one_way: bool  # If true, only its top blocks.
	var cut_corner: int  # A ramp's Kind, or 0 for a whole box.

	func _init(p_x: float, p_y: float, p_w: float, p_h: float, kind: int = 0):
		x = p_x
		y = p_y
		w = p_w
		h = p_h
		one_way = kind == Kind.LEDGE
		cut_corner = 0 if one_way else kind

	func corner() -> SweptVec:
		return SweptVec.new(x, y)


# [Circle]
# A circle: its centre and its radius.
class SweptCircle:
	var x: float
	var y: float
	var r: float

	func _init(p_x: float, p_y: float, p_r: float):
		x = p_x
		y = p_y
		r = p_r

	func centre() -> SweptVec:
		return SweptVec.new(x, y)


# [Span]
# A stretch of time: 0 is the start of this frame and 1 its end.
class SweptSpan:
	var entry: float
	var exit: float

	func _init(p_entry: float, p_exit: float):
		entry = p_entry
		exit = p_exit


# [Hit]
# The first touch of a sweep.
class SweptTouch:
	var time: float  # The fraction of the move made before it, from 0 to 1.
	var normal: SweptVec  # Points out of the face that was hit.
	var position: SweptVec  # Where the circle's centre is then.

	func _init(p_time: float, p_normal: SweptVec, p_position: SweptVec):
		time = p_time
		normal = p_normal
		position = p_position


# [Sweep]
# What a sweep found. The rest means little unless `hit` is true.
class SweptSweep:
	var hit: bool  # Whether it gets inside during this move.
	var time: float  # When it is first in both slabs, from 0 to 1.
	var exit: float  # When it first leaves one.
	var normal: SweptVec  # Points out of the face that it comes in by.
	var corner: bool  # Whether it enters both slabs at once.


# [Gaps]
# Each is above 0 outside that face, 0 on it, and below 0 behind it.
class SweptGaps:
	var left: float
	var right: float
	var top: float
	var bottom: float
	var slant: float  # Along y. A plain box has none, so all is behind it.


# [SolidHit]
# A hit on one solid of many.
class SweptHit:
	var time: float
	var normal: SweptVec
	var rank: float  # Settles equal times. The least wins.
	var other: Box

	func _init(when_hit: float, face: SweptVec, p_rank: float, solid: Box):
		time = when_hit
		normal = face
		rank = p_rank
		other = solid


# [Plan]
# A straight move that is yet to be swept: by `v`, which leads to `target`.
class SweptPlan:
	var from: Box
	var v: SweptVec
	var target: Box

	func _init(p_from: Box, p_v: SweptVec, p_target: Box):
		from = p_from
		v = p_v
		target = p_target


# [Leg]
# One straight part of a move: a plan, and what came of it.
class SweptLeg:
	var from: Box
	var v: SweptVec
	var target: Box
	var end: Box  # Where it stopped,
	var time := 1.0  # and what share of `v` that took.
	var hits := []  # What stopped it, if anything did.
	var cleared := false  # Those give no contact, as a stair that is climbed.

	func _init(plan: SweptPlan):
		from = plan.from
		v = plan.v
		target = plan.target
		end = plan.target


# [Contact]
# A solid that a move ran into. `time` is a fraction of the whole move.
class SweptContact:
	var time: float
	var normal: SweptVec
	var position: SweptVec
	var other: Box


# [Move Walk]
# What came of a move or a walk.
class SweptMove:
	var position: SweptVec  # Where the box's corner ends.
	var contacts := []
	var stuck := false  # It started inside a solid and could not get out.
	var path := []  # The legs of the way that it went.
	var is_round := false  # True for a ball, whose positions are its centre.
	var ground: SweptContact  # What `walk` left it on, or null in the air.


# [Gait]
# How a character walks.
class SweptGait:
	# On a floor, it climbs a ledge of up to this height, if there is room.
	var step: float
	# On a floor, it goes down a drop of up to this height, as on stairs.
	var snap: float
	# A head that clips a corner by up to this much is shifted past it.
	var nudge: float
	# A floor rises at most this much for each unit across. 1 is 45 degrees.
	var steepest: float

	func _init(up: float, down: float, aside: float, slope: float):
		step = up
		snap = down
		nudge = aside
		steepest = slope


# [Stretch]
# A straight piece of floor: how far it drops for each unit on, and its end.
class SweptStretch:
	var drop: float
	var stop: float
	var solid: Box


# [Lift]
# A solid before its move by `v`, and after it.
class SweptLift:
	var from: Box
	var to: Box
	var v: SweptVec


# [Carried]
# Where a lift leaves a box, and whether it had no room.
class SweptCarried:
	var position: SweptVec
	var crushed := false
	var path := []  # The legs of the way that it went.


# [end]
# A move or a point. Unlike a Vector2, it keeps 64 bits.
static func new_vec(x: float, y: float) -> SweptVec:
	return SweptVec.new(x, y)


# The lesser number. Godot 3's own `min` rounds to 32 bits.
static func min64(a: float, b: float) -> float:
	return a if a < b else b


# The greater number. Godot 3's own `max` rounds to 32 bits.
static func max64(a: float, b: float) -> float:
	return a if a > b else b


# One box and another ----------------------------------------------------------


# [at]
# A copy of `box` with its corner at x, y.
static func at(box: Box, x: float, y: float) -> Box:
	return Box.new(x, y, box.w, box.h)


# [shifted]
# A copy of `box`, moved by `v`.
static func shifted(box: Box, v: SweptVec) -> Box:
	return at(box, box.x + v.x, box.y + v.y)


# [towards]
# The move that leads from one point, or one box's corner, to another.
static func towards(from: Object, to: Object) -> SweptVec:
	return SweptVec.new(to.x - from.x, to.y - from.y)


# [ahead]
# Where a point, a corner or a centre is after a share of the move `v`.
static func ahead(p: Object, v: SweptVec, time: float) -> SweptVec:
	return SweptVec.new(p.x + v.x * time, p.y + v.y * time)


# [dot]
# Above 0 if two vectors point the same way, and 0 at a right angle.
static func dot(a: SweptVec, b: SweptVec) -> float:
	return a.x * b.x + a.y * b.y


# [distance]
# A square root rounds alike in every language.
static func distance(a: Object, b: Object) -> float:
	var d := towards(a, b)
	return sqrt(dot(d, d))


# [overlaps]
# Whether two boxes overlap. Boxes that only touch do not.
static func overlaps(a: Box, b: Box) -> bool:
	return (
		a.x < b.x + b.w and b.x < a.x + a.w
		and a.y < b.y + b.h and b.y < a.y + a.h
	)


# [end]
# Placing a box on a face, and never a last digit past it ----------------------


# [previousFloat]
# The greatest float that is less than `x`.
static func previous_float(x: float) -> float:
	# This step is 0.6 to 1.2 times the gap to the next float down,
	# so the subtraction rounds to that float.
	var step: float = abs(x) * 0.6 * pow(2, -52)
	return x - max64(step, pow(2, -1074))


# [before]
# Where something `size` long starts, to end at `face` and not past it.
static func before(face: float, size: float) -> float:
	var start := face - size
	# `face - size + size` can round past `face`, which the next frame
	# would read as an overlap.
	if start + size > face:
		return previous_float(start)
	return start


# [against]
# The x or y at which `box` rests on the face of `solid` with this normal.
static func against(box: Box, solid: Box, normal: SweptVec) -> float:
	if normal.x < 0:
		return before(solid.x, box.w)
	if normal.x > 0:
		return solid.x + solid.w
	if normal.y < 0:
		return before(solid.y, box.h)
	return solid.y + solid.h


# [between]
# `value`, held between two ends that come in either order.
static func between(value: float, a: float, b: float) -> float:
	return min64(max64(value, min64(a, b)), max64(a, b))


# [end]
# Rounding: edges that differ only by it are the same edge ---------------------


# [slackOf]
# Times a number, this is about eight steps of its last digit.
const FEW_FLOATS = 1.0 / (1 << 49)


# How near two edges must be, for this box, to count as one.
static func slack_of(box: Box) -> float:
	# The first part covers numbers that have been through 32-bit floats.
	# The second matters only very far from the origin.
	var far: float = abs(box.x) + abs(box.y)
	return min64(box.w, box.h) / 4096 + far * FEW_FLOATS


# [gap]
# The way from one edge to another, or 0 if they are the same edge.
static func gap(from: float, to: float, slack: float) -> float:
	if abs(to - from) <= slack:
		return 0.0
	return to - from


# [reaches]
# Whether the rectangle around a move from `box` to `end` touches `solid`.
static func reaches(box: Box, end: Box, solid: Box) -> bool:
	# Twice, since the slack at the end may be a little more.
	var slack := 2 * slack_of(box)
	var left := solid.x - box.w - slack
	var right := solid.x + solid.w + slack
	if (box.x < left and end.x < left) or (box.x > right and end.x > right):
		return false
	var top := solid.y - box.h - slack
	var bottom := solid.y + solid.h + slack
	return (
		(box.y >= top or end.y >= top) and (box.y <= bottom or end.y <= bottom)
	)


# [closing]
# How fast `v` heads into a face. Along a slant, rounding must not count.
static func closing(v: SweptVec, normal: SweptVec) -> float:
	var on_x := v.x * normal.x
	var on_y := v.y * normal.y
	return gap(on_x, -on_y, (abs(on_x) + abs(on_y)) * FEW_FLOATS)


# [end]
# The slab test: when a moving box is inside a still one -----------------------


# [slab]
# When a point that moves by `v` is between two edges.
# `to_min` and `to_max` are `min - p` and `max - p`: the gaps to them.
static func slab(to_min: float, to_max: float, v: float) -> SweptSpan:
	if v > 0:
		return SweptSpan.new(to_min / v, to_max / v)
	if v < 0:
		return SweptSpan.new(to_max / v, to_min / v)
	# Still and inside: always. On the very edge does not count.
	if to_min < 0 and to_max > 0:
		return SweptSpan.new(-INF, INF)
	# Still and outside: never.
	return SweptSpan.new(INF, -INF)


# [bothSlabs]
# A point is in a box while it is in both its x slab and its y slab.
static func both_slabs(x: SweptSpan, y: SweptSpan, v: SweptVec) -> SweptSweep:
	var swept := SweptSweep.new()
	swept.time = max64(x.entry, y.entry)
	swept.exit = min64(x.exit, y.exit)
	swept.hit = swept.time < swept.exit and swept.time >= 0 and swept.time <= 1
	# The axis that enters last names the face. A tie goes to y.
	if x.entry > y.entry:
		swept.normal = SweptVec.new(-1 if v.x > 0 else 1, 0)
	else:
		swept.normal = SweptVec.new(0, -1 if v.y > 0 else 1)
	swept.corner = x.entry == y.entry
	return swept


# [sweep]
# Sweeps box `a` by `v` against the still box `b`. Test the result's `hit`.
static func sweep(a: Box, v: SweptVec, b: Box) -> SweptSweep:
	# The gaps from a's corner to b grown by a's size. These are the very
	# sums that `overlaps` compares, so the two cannot round apart.
	var x := slab(b.x - (a.x + a.w), b.x + b.w - a.x, v.x)
	var y := slab(b.y - (a.y + a.h), b.y + b.h - a.y, v.y)
	var swept := both_slabs(x, y, v)
	# A division can put the hit just after 1, while the sum ends just inside.
	if swept.time > 1 and overlaps(shifted(a, v), b):
		swept.hit = true
		swept.time = 1.0
	return swept


# [end]
# Ramps: boxes with one more face, the slant -----------------------------------


# [facing]
# The signs of the slant's normal, which points at the cut corner.
static func facing(ramp: Box) -> SweptVec:
	var cut := ramp.cut_corner
	return SweptVec.new(
			-1 if cut == Kind.TOP_LEFT or cut == Kind.BOTTOM_LEFT else 1,
			-1 if cut == Kind.TOP_LEFT or cut == Kind.TOP_RIGHT else 1)


# [slantNormal]
# The slant's normal, at length 1.
static func slant_normal(ramp: Box) -> SweptVec:
	var signs := facing(ramp)
	# Only the ratio of the sides counts, so any units give the same digits.
	var x := ramp.h / max64(ramp.w, ramp.h)
	var y := ramp.w / max64(ramp.w, ramp.h)
	return SweptVec.new(
			signs.x * sqrt(x * x / (x * x + y * y)),
			signs.y * sqrt(y * y / (x * x + y * y)))


# [isSlanted]
# Whether a normal is neither level nor upright.
static func is_slanted(normal: SweptVec) -> bool:
	return normal.x != 0 and normal.y != 0


# [slantY]
# The y of the slant's line, at the corner of `box` that meets it first.
static func slant_y(box: Box, ramp: Box) -> float:
	var signs := facing(ramp)
	var foot := box.x + box.w if signs.x < 0 else box.x
	var rise := (foot - ramp.x) * ramp.h / ramp.w
	if signs.x == signs.y:
		return ramp.y + ramp.h - rise
	return ramp.y + rise


# [onFace]
# `box`, moved on one axis to rest on the face with this normal.
static func on_face(box: Box, solid: Box, normal: SweptVec) -> Box:
	if normal.y == 0:
		return at(box, against(box, solid, normal), box.y)
	if normal.x == 0:
		return at(box, box.x, against(box, solid, normal))
	# Past either end of the slant, the box lies level.
	var y := between(slant_y(box, solid), solid.y, solid.y + solid.h)
	return at(box, box.x, before(y, box.h) if normal.y < 0 else y)


# [onTop]
# `box`, moved up or down to rest on a solid, be it flat or a ramp.
static func on_top(box: Box, solid: Box) -> Box:
	if solid.cut_corner and facing(solid).y < 0:
		return on_face(box, solid, slant_normal(solid))
	return on_face(box, solid, SweptVec.new(0, -1))


# [end]
# How far a box is from each face of a solid -----------------------------------


# [slantGap]
# How far along y `box` is clear of the line of a ramp's slant.
static func slant_gap(box: Box, ramp: Box, slack: float) -> float:
	if not ramp.cut_corner:
		return -INF
	var y := slant_y(box, ramp)
	# On a steep ramp, a little rounding of x is a long way in y.
	var slack_in_y := slack * max64(1, ramp.h / ramp.w)
	if facing(ramp).y < 0:
		return gap(box.y + box.h, y, slack_in_y)
	return gap(y, box.y, slack_in_y)


# [gapsTo]
# The gaps from `box` to the faces of `solid`.
static func gaps_to(box: Box, solid: Box, slack: float) -> SweptGaps:
	var gaps := SweptGaps.new()
	gaps.left = gap(box.x + box.w, solid.x, slack)
	gaps.right = gap(solid.x + solid.w, box.x, slack)
	gaps.top = gap(box.y + box.h, solid.y, slack)
	gaps.bottom = gap(solid.y + solid.h, box.y, slack)
	gaps.slant = slant_gap(box, solid, slack) if solid.cut_corner else -INF
	return gaps


# [widest]
# Above 0 if the box is apart from the solid, and 0 if it touches.
static func widest(gaps: SweptGaps) -> float:
	var on_x := max64(gaps.left, gaps.right)
	var on_y := max64(gaps.top, gaps.bottom)
	return max64(max64(on_x, on_y), gaps.slant)


# [isInside]
# Whether `box` is inside `solid` by more than rounding.
static func is_inside(box: Box, solid: Box) -> bool:
	if not overlaps(box, solid):
		return false
	return widest(gaps_to(box, solid, slack_of(box))) < 0


# [isBuried]
# Whether `box` is inside a solid. A one-way solid never pushes it out.
static func is_buried(box: Box, solids: Array) -> bool:
	for solid in solids:
		if not solid.one_way and is_inside(box, solid):
			return true
	return false


# [end]
# How a moving box meets one solid ---------------------------------------------


# [rankOf]
# A top or bottom face comes first, then a slant, a side, and a corner.
static func rank_of(normal: SweptVec, corner: bool) -> float:
	if normal.x != 0 and normal.y != 0:
		return 0.5
	var rank := 0.0
	if normal.x != 0:
		rank += 1
	if corner:
		rank += 2
	return rank


# [sooner]
# Whether hit `a` comes before hit `b`.
static func sooner(a: SweptHit, b: SweptHit) -> bool:
	if a.time != b.time:
		return a.time < b.time
	return a.rank < b.rank


# [blocksFrom]
# Whether `solid` blocks at a face with this normal.
static func blocks_from(solid: Box, normal: SweptVec) -> bool:
	return not solid.one_way or normal.y < 0


# [slantClosing]
# How much a move by `v` shrinks the gap to a ramp's slant.
static func slant_closing(v: SweptVec, ramp: Box) -> float:
	if not ramp.cut_corner:
		return 0.0
	var signs := facing(ramp)
	return closing(v, SweptVec.new(signs.x * ramp.h / ramp.w, signs.y))


# [touchAt]
# The hit, if at this time of its move `box` presses on a face of `solid`.
static func touch_at(
		box: Box, v: SweptVec, time: float, solid: Box) -> SweptHit:
	var there := at(box, box.x + v.x * time, box.y + v.y * time)
	var gaps := gaps_to(there, solid, max64(slack_of(box), slack_of(there)))
	if widest(gaps) != 0:
		return null
	# On a face that it is not heading into, it only grazes the solid.
	if (gaps.left == 0 and v.x <= 0) or (gaps.right == 0 and v.x >= 0):
		return null
	if (gaps.top == 0 and v.y <= 0) or (gaps.bottom == 0 and v.y >= 0):
		return null
	if gaps.slant == 0 and slant_closing(v, solid) <= 0:
		return null

	var on_side := gaps.left == 0 or gaps.right == 0
	var on_level := gaps.top == 0 or gaps.bottom == 0
	# A corner counts as a top or bottom.
	var normal := SweptVec.new(0, -1 if v.y > 0 else 1)
	if gaps.slant == 0:
		normal = slant_normal(solid)
	elif on_side and not on_level:
		normal = SweptVec.new(-1 if v.x > 0 else 1, 0)
	if not blocks_from(solid, normal):
		return null
	var rank := rank_of(normal, on_side and on_level)
	return SweptHit.new(time, normal, rank, solid)


# [hitOn]
# How `box` hits one solid on its way by `v` to `end`, or null.
static func hit_on(box: Box, v: SweptVec, end: Box, solid: Box) -> SweptHit:
	var slack := slack_of(box)
	var top := gap(box.y + box.h, solid.y, slack)
	# Most solids nearby are a floor that it runs along, or leaves.
	if (top >= 0 and v.y <= 0) or not reaches(box, end, solid):
		return null
	var left := gap(box.x + box.w, solid.x, slack)
	var x := slab(left, gap(box.x, solid.x + solid.w, slack), v.x)
	var y := slab(top, gap(box.y, solid.y + solid.h, slack), v.y)
	var time := max64(x.entry, y.entry)
	# The move would end at least this deep in the solid.
	var depth := (1 - time) * min64(abs(v.x), abs(v.y))
	if solid.cut_corner:
		# A ramp's slant is a third slab.
		var to_slant := slant_gap(box, solid, slack)
		time = max64(time, slab(to_slant, INF, slant_closing(v, solid)).entry)
		depth = 0.0
	if time < 0 or time >= min64(x.exit, y.exit):
		return null
	# A move that ends on the face has hit it at 1, however the time rounded.
	if time > 0 and depth <= slack + slack_of(end):
		var at_end := touch_at(box, v, 1, solid)
		if at_end != null or time > 1:
			return at_end
	return touch_at(box, v, time, solid)


# [getsInto]
# Whether `box` gets inside `solid` by `end`. A touch at the end does not.
static func gets_into(box: Box, v: SweptVec, end: Box, solid: Box) -> bool:
	if hit_on(box, v, end, solid) == null:
		return false
	if touch_at(box, v, 1, solid) != null:
		return false
	# Nor does a skim along a face, which a slightly smaller box would miss.
	var by := 1.5 * slack_of(box)
	var core := Box.new(box.x + by, box.y + by, box.w - 2 * by, box.h - 2 * by)
	return hit_on(core, v, shifted(core, v), solid) != null


# [end]
# Which of many solids a box meets first, and what it rests on -----------------


# [isUnderSlope]
# Whether a box that drops through a slope of one-way ramps has met the peak
# of the next one down. That peak is under the slope, and no place to stand.
static func is_under_slope(
		box: Box, v: SweptVec, hit: SweptHit, solids: Array) -> bool:
	var ramp := hit.other
	if not ramp.cut_corner or not ramp.one_way or hit.normal.x != 0:
		return false
	var there := at(box, box.x + v.x * hit.time, box.y + v.y * hit.time)
	for next in solids:
		if next.cut_corner == ramp.cut_corner and is_inside(there, next):
			return true
	return false


# [hitsAt]
# The hits that come first, once `hit` has been counted too.
static func with_hit(first: Array, hit: SweptHit) -> Array:
	if first.size() == 0 or sooner(hit, first[0]):
		return [hit]
	if not sooner(first[0], hit):
		first.append(hit)
	return first


# Of the faces that `box` presses on at this time, those of the best rank.
static func hits_at(box: Box, v: SweptVec, time: float, solids: Array) -> Array:
	var first := []
	for solid in solids:
		var hit := touch_at(box, v, time, solid)
		if hit != null and not is_under_slope(box, v, hit, solids):
			first = with_hit(first, hit)
	return first


# [firstHits]
# The soonest hit on the way by `v` to `end`, and any that tie with it.
static func first_hits(box: Box, v: SweptVec, end: Box, solids: Array) -> Array:
	var first := []
	var count := 0
	for solid in solids:
		var hit := hit_on(box, v, end, solid)
		if hit != null and not is_under_slope(box, v, hit, solids):
			first = with_hit(first, hit)
			count += 1
	if count < 2 or first[0].time == 0:
		return first
	# Times round, so a tie is whatever the box touches when it gets there.
	return hits_at(box, v, first[0].time, solids)


# [standsOn]
# Whether `box` rests on `solid`: a move down would hit it at once.
static func stands_on(box: Box, solid: Box) -> bool:
	return touch_at(box, SweptVec.new(0, 1), 0, solid) != null


# [onGround]
# Whether `box` rests on anything now.
static func on_ground(box, solids: Array) -> bool:
	box = as_mover(box)
	return hits_at(box, new_vec(0, 1), 0, within(box, 0, 0, solids)).size() > 0


# [end]
# A leg: one straight part of a move, as far as the first hit ------------------


# [Plan]
# A plan has a copy of `box`, since a game goes on to change its own.
static func plan_by(box: Box, v: SweptVec) -> SweptPlan:
	return SweptPlan.new(at(box, box.x, box.y), v, shifted(box, v))


static func plan_to(box: Box, target: Box) -> SweptPlan:
	return SweptPlan.new(at(box, box.x, box.y), towards(box, target), target)


# [backOff]
# `box`, drawn back to the face that was hit if it is past it.
static func back_off(box: Box, hit: SweptHit) -> Box:
	var flush := on_face(box, hit.other, hit.normal)
	return flush if dot(towards(box, flush), hit.normal) > 0 else box


# [stopAt]
# Where `box` stops for its first hits: on the face, and inside nothing.
static func stop_at(
		box: Box, v: SweptVec, target: Box, hits: Array, solids: Array) -> Box:
	if hits.size() == 0:
		return target
	# Between a sloped floor and a sloped ceiling, the floor places it.
	var first: SweptHit = hits[0]
	for hit in hits:
		if hit.normal.y < first.normal.y:
			first = hit
	var time := first.time
	var there := target
	if time < 1:
		there = at(box, box.x + v.x * time, box.y + v.y * time)
	# `p + v * t` rounds, so the axis that was hit comes from the face.
	var end := on_face(there, first.other, first.normal)
	# Other faces may be met at the same time.
	for solid in solids:
		if not overlaps(end, solid):
			continue
		var touch := touch_at(box, v, time, solid)
		if touch == null or touch.normal.y * first.normal.y < 0:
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
# Sweeps a box as planned, as far as the first solid.
static func sweep_leg(plan: SweptPlan, solids: Array) -> SweptLeg:
	var leg := SweptLeg.new(plan)
	leg.hits = first_hits(leg.from, leg.v, leg.target, solids)
	leg.end = stop_at(leg.from, leg.v, leg.target, leg.hits, solids)
	if leg.hits.size() > 0:
		leg.time = leg.hits[0].time
	# Being set on a slant must not give a level move a rise or a fall.
	if leg.v.y == 0 and leg.end.y != leg.target.y:
		leg.target = at(leg.target, leg.target.x, leg.end.y)
	return leg


# [endOf]
# Where a box is after a path of legs.
static func end_of(box: Box, path: Array) -> Box:
	return path.back().end if path.size() > 0 else box


# [end]
# The loop of legs: sweep, stop at the first hit, and slide with the rest ------


# [slideAlong]
# The part of `v` that runs along a face.
static func slide_along(v: SweptVec, normal: SweptVec) -> SweptVec:
	if normal.x == 0:
		return SweptVec.new(v.x, 0)
	if normal.y == 0:
		return SweptVec.new(0, v.y)
	# With its longer part at 1, the way along keeps whole numbers whole.
	var longer := max64(abs(normal.x), abs(normal.y))
	var way := SweptVec.new(-normal.y / longer, normal.x / longer)
	# Head on into a slant, the two parts cancel but for rounding.
	var on_x := v.x * way.x
	var length := gap(-v.y * way.y, on_x, abs(on_x) / 65536) / dot(way, way)
	return SweptVec.new(way.x * length, way.y * length)


# [slideOff]
# How the rest of a leg goes along a face, and into none that it is `on`.
static func slide_off(leg: SweptLeg, on: Array) -> SweptVec:
	for hit in leg.hits:
		var along := slide_along(towards(leg.end, leg.target), hit.normal)
		var is_free := true
		for face in on:
			if closing(along, face.normal) > 0:
				is_free = false
		if is_free:
			return along
	# It is wedged.
	return SweptVec.new(0, 0)


# [aim]
# The plan to go on by `v` from a leg. An unchanged axis keeps its target.
static func aim(leg: SweptLeg, v: SweptVec) -> SweptPlan:
	var end := leg.end
	var target := leg.target
	var x := target.x if v.x == target.x - end.x else end.x + v.x
	var y := target.y if v.y == target.y - end.y else end.y + v.y
	return SweptPlan.new(end, v, at(end, x, y))


# [slideTo]
# Every loop of legs ends after this many, and a few for each solid.
const MOST_LEGS = 32


# The legs of a slide, for a box that starts free.
static func slide_to(plan: SweptPlan, solids: Array) -> Array:
	var leg := sweep_leg(plan, solids)
	var path := [leg]
	# The faces that the box has hit since it last moved.
	var on := []
	while leg.time < 1 and path.size() < MOST_LEGS + solids.size():
		on = leg.hits if leg.time > 0 else on + leg.hits
		var along := slide_off(leg, on)
		if along.x == 0 and along.y == 0:
			break
		leg = sweep_leg(aim(leg, along), solids)
		path.append(leg)
	return path


# [end]
# How a box that starts inside a solid gets out --------------------------------


# [straightOut]
# `box`, moved along a face's normal until it rests on that face.
static func straight_out(box: Box, solid: Box, normal: SweptVec) -> Box:
	if not is_slanted(normal):
		return on_face(box, solid, normal)
	var out := SweptVec.new(0, -facing(solid).y * slant_gap(box, solid, 0))
	var x := box.x - slide_along(out, normal).x
	return on_face(at(box, x, box.y), solid, normal)


# [placesBeside]
# The normals of a box's four sides.
static func sides() -> Array:
	return [new_vec(0, -1), new_vec(-1, 0), new_vec(1, 0), new_vec(0, 1)]


# Where `box` would be just clear of `solid`, by each of its faces.
static func places_beside(box: Box, solid: Box) -> Array:
	var places := []
	for side in sides():
		places.append(on_face(box, solid, side))
	if not solid.cut_corner:
		return places
	# A slant can be left along y or along x.
	var across := slant_gap(box, solid, 0) * solid.w / solid.h
	places.append(on_face(box, solid, slant_normal(solid)))
	places.append(shifted(box, SweptVec.new(-facing(solid).x * across, 0)))
	return places


# [placesBeyond]
# The next place in each direction at which `box` lines up with a side.
static func places_beyond(box: Box, solids: Array) -> Array:
	var lined_up := []
	for solid in solids:
		for side in sides():
			lined_up.append(on_face(box, solid, side))
	var slack := slack_of(box)
	var places := []
	for way in sides():
		var next: Box = null
		for place in lined_up:
			if dot(towards(box, place), way) <= slack:
				continue
			if next == null or dot(towards(place, next), way) > 0:
				next = place
		if next != null:
			places.append(next)
	return places


# [nearer]
# Whether `a` is nearer to `box` than `b` is. Ties go up, then left.
static func nearer(box: Box, a: Box, b: Box) -> bool:
	var slack := slack_of(box)
	var further := gap(distance(box, a), distance(box, b), slack)
	if further != 0:
		return further > 0
	if gap(a.y, b.y, slack) != 0:
		return a.y < b.y
	return a.x < b.x


# [inTheWay]
# The solids that keep a buried box from going straight to `place`.
static func in_the_way(box: Box, place: Box, solids: Array) -> Array:
	# Leaving the deepest solids first takes the search furthest.
	var found := []
	var depth := 0.0
	for solid in solids:
		if solid.one_way or not is_inside(place, solid):
			continue
		var its := -widest(gaps_to(place, solid, 0))
		var deeper := gap(depth, its, slack_of(box))
		if deeper > 0:
			found = []
		if deeper >= 0:
			found.append(solid)
		depth = max64(depth, its)
	if found.size() > 0:
		return found

	# A centre that starts in the open stays there, so no wall is jumped.
	var size := 4 * slack_of(box)
	var corner := ahead(box, SweptVec.new(box.w - size, box.h - size), 0.5)
	var centre := Box.new(corner.x, corner.y, size, size)
	var in_the_open := not is_buried(centre, solids)
	var v := towards(box, place)
	for solid in solids:
		if gets_into(box, v, place, solid):
			found.append(solid)
		elif in_the_open and not solid.one_way:
			if hit_on(centre, v, shifted(centre, v), solid) != null:
				found.append(solid)
	return found


# [isWorthTrying]
# Whether `next` leads on outwards from `place`, to somewhere new in range.
static func is_worth_trying(
		box: Box, place: Box, next: Box, waiting: Array) -> bool:
	var slack := slack_of(box)
	if gap(box.w + box.h, distance(box, next), slack) > 0:
		return false
	if gap(place.x, between(place.x, box.x, next.x), slack) != 0:
		return false
	if gap(place.y, between(place.y, box.y, next.y), slack) != 0:
		return false
	if distance(place, next) <= slack:
		return false
	for other in waiting:
		if distance(other, next) <= slack:
			return false
	return true


# Adds to `waiting` those of `places` that are worth trying.
static func queue(box: Box, place: Box, places: Array, waiting: Array) -> void:
	for next in places:
		if is_worth_trying(box, place, next, waiting):
			waiting.append(next)


# [firstPlaces]
# Where the search starts: at the box, and on each slant that it is under.
static func first_places(box: Box, solids: Array) -> Array:
	var places := [at(box, box.x, box.y)]
	for ramp in solids:
		if not ramp.cut_corner or not is_inside(box, ramp):
			continue
		var out := straight_out(box, ramp, slant_normal(ramp))
		queue(box, box, [out], places)
		# If a solid is there, the way out may be where the slant meets it.
		for solid in solids:
			if not reaches(out, out, solid):
				continue
			for side in sides():
				var beside := places_beside(on_face(box, solid, side), ramp)
				queue(box, box, beside, places)
	return places


# [getOut]
# The nearest free place within `w + h` that a buried box can get to.
static func get_out(box: Box, all: Array) -> Box:
	var reach := box.w + box.h
	var first := at(box, box.x - reach, box.y - reach)
	var last := at(box, box.x + reach, box.y + reach)
	var solids := []
	for solid in all:
		if reaches(first, last, solid):
			solids.append(solid)
	var waiting := first_places(box, solids)
	# The limit keeps the work in step with the number of solids.
	for _try in range(1024):
		if waiting.size() == 0:
			break
		var place: Box = waiting[0]
		for other in waiting:
			if nearer(box, other, place):
				place = other
		waiting.erase(place)
		var found := in_the_way(box, place, solids)
		if found.size() == 0:
			return place
		for solid in found:
			queue(box, place, places_beside(place, solid), waiting)
		# A free place that cannot be reached may have a neighbour that can.
		if not is_buried(place, solids):
			queue(box, place, places_beyond(place, solids), waiting)
	return null


# [freed]
# Where a box starts its move from, or null if it is stuck.
static func freed(box: Box, solids: Array) -> Box:
	return get_out(box, solids) if is_buried(box, solids) else box


# [end]
# `move`: what a game calls once a frame ---------------------------------------


# [Contact]
# Each hit has a normal of its own, so a game may change a contact.
static func contact_of(hit: SweptHit, time: float, place: Box) -> SweptContact:
	var contact := SweptContact.new()
	contact.time = time
	contact.normal = hit.normal
	contact.position = place.corner()
	contact.other = hit.other
	return contact


# [moveOf]
# The result of a path. A box with no path at all is stuck.
static func move_of(box: Box, path: Array) -> SweptMove:
	var result := SweptMove.new()
	var time := 0.0
	for leg in path:
		# A leg's time is a fraction of what was left of the move.
		time += (1 - time) * leg.time
		if leg.cleared:
			continue
		for hit in leg.hits:
			result.contacts.append(contact_of(hit, time, leg.end))
	result.position = end_of(box, path).corner()
	result.stuck = path.size() == 0
	result.path = path
	return result


# [slide]
# Moves a free box by `v`, sliding along whatever it hits.
static func slide(box: Box, v: SweptVec, solids: Array) -> SweptMove:
	return move_of(box, slide_to(plan_by(box, v), solids))


# [move]
# Moves `box` by `v`, which is velocity * delta. Call this once a frame.
static func move(box, v, solids: Array) -> SweptMove:
	box = as_mover(box)
	v = as_vec(v)
	solids = in_reach(box, length_of(v), length_of(v), solids)
	var start := freed(box, solids)
	if start == null:
		return move_of(box, [])
	return slide(start, v, solids)


# [end]
# Rays, for bullets and lines of sight -----------------------------------------


# [raySlab]
# `slab`, except that a still point on the very edge is inside.
static func ray_slab(to_min: float, to_max: float, v: float) -> SweptSpan:
	if v == 0 and to_min <= 0 and to_max >= 0:
		return SweptSpan.new(-INF, INF)
	return slab(to_min, to_max, v)


# [rayOn]
# How a point meets one solid. Here a graze counts: a ray has no width, and
# would slip down a seam, or between two tiles that meet at a corner.
static func ray_on(point: Box, v: SweptVec, solid: Box) -> SweptHit:
	var gaps := gaps_to(point, solid, slack_of(point))
	var x := ray_slab(gaps.left, -gaps.right, v.x)
	var y := ray_slab(gaps.top, -gaps.bottom, v.y)
	var slant := ray_slab(gaps.slant, INF, slant_closing(v, solid))
	var swept := both_slabs(x, y, v)
	var time := max64(swept.time, slant.entry)
	var exit := min64(swept.exit, slant.exit)
	# With an exit at 0, the ray is only leaving.
	if time < 0 or time == INF or exit <= 0:
		return null
	var speed: float = abs(v.x) + abs(v.y)
	var slack := slack_of(point) + slack_of(at(point, solid.x, solid.y))
	if gap(time, min64(exit, 1), slack / speed) < 0:
		return null

	var normal := swept.normal
	if slant.entry >= swept.time:
		normal = slant_normal(solid)
	if not blocks_from(solid, normal):
		return null
	var rank := rank_of(normal, swept.corner)
	return SweptHit.new(min64(time, 1), normal, rank, solid)


# [raycast]
# The first solid on the line from `p` to `p + v`, or null.
static func raycast(p, v, solids: Array) -> SweptContact:
	p = as_vec(p)
	v = as_vec(v)
	var point := Box.new(p.x, p.y, 0, 0)
	var first: SweptHit = null
	for solid in within(point, 2 * length_of(v), 2 * length_of(v), solids):
		var hit := ray_on(point, v, solid)
		if hit != null and (first == null or sooner(hit, first)):
			first = hit
	if first == null:
		return null
	var there := at(point, p.x + v.x * first.time, p.y + v.y * first.time)
	var place := on_face(there, first.other, first.normal)
	return contact_of(first, first.time, place)


# [end]
# Floors: the faces that a walker can stand on ---------------------------------


# [isFloor]
# Whether a face with this normal is flat enough to stand on.
static func is_floor(normal: SweptVec, steepest: float) -> bool:
	if normal.y >= 0:
		return false
	# A ramp that is 45 degrees but for rounding is 45 degrees.
	var slope: float = abs(normal.x / normal.y)
	return gap(slope, steepest, slope / 4096) >= 0


# [floorsUnder]
# The faces that hold `box` up, if it stands.
static func floors_under(box: Box, solids: Array, steepest: float) -> Array:
	var hits := hits_at(box, SweptVec.new(0, 1), 0, solids)
	if hits.size() == 0:
		return hits
	for hit in hits:
		if is_floor(hit.normal, steepest):
			return hits
	# Steep faces hold it too, if it can fall no further.
	var fall := plan_by(box, SweptVec.new(0, box.h))
	var end := end_of(box, slide_to(fall, solids))
	return hits if gap(box.y, end.y, 2 * slack_of(box)) == 0 else []


# [end]
# The short legs that get a walker past an edge. Each of them is swept ---------


# [detour]
# A leg from `box` to `end` that takes none of the move's time.
static func detour(box: Box, end: Box) -> SweptLeg:
	var leg := SweptLeg.new(plan_to(box, end))
	leg.time = 0.0
	return leg


# [getPast]
# The nearest place towards `side`, within `reach`, from which the face with
# this normal no longer blocks the way. null if `box` can get to none.
static func get_past(
		box: Box, normal: SweptVec, side: SweptVec, reach: float, solids: Array,
		steepest: float) -> Box:
	if reach == 0:
		return null
	var slack := slack_of(box)
	var onward := SweptVec.new(-normal.x, -normal.y)
	var place := box
	while true:
		var wall: Box = null
		for solid in solids:
			var hit := touch_at(place, onward, 0, solid)
			if hit != null and not is_floor(hit.normal, steepest):
				wall = solid
		if wall == null:
			break
		var next := on_face(place, wall, side)
		if side.y < 0:
			next = on_top(place, wall)
		if dot(towards(place, next), side) <= slack:
			return null
		if gap(reach, distance(box, next), slack) > 0:
			return null
		place = next
	# At a bare corner there was no wall to get past.
	if place == box or sweep_leg(plan_to(box, place), solids).time != 1:
		return null
	return place


# [pastCorner]
# If the last leg of `path` hit a corner, adds the nearer way round it, never
# against the move. Gives the plan from there, or null if there is no way.
static func past_corner(
		path: Array, solids: Array, gait: SweptGait) -> SweptPlan:
	var leg: SweptLeg = path.back()
	var end := leg.end
	var normal: SweptVec = leg.hits[0].normal
	var best: Box = null
	for way in [-1, 1]:
		var side := SweptVec.new(way * abs(normal.y), way * abs(normal.x))
		if dot(side, path[0].v) < 0:
			continue
		var place := get_past(
				end, normal, side, gait.nudge, solids, gait.steepest)
		if place == null:
			continue
		var to_best := INF if best == null else distance(end, best)
		if gap(distance(end, place), to_best, slack_of(end)) > 0:
			best = place
	if best == null:
		return null
	leg.cleared = true
	if leg.time == 1:
		return null
	path.append(detour(end, best))
	# The rest of the move must not lead back behind the corner.
	var target := leg.target
	var x := best.x if (target.x - best.x) * (best.x - end.x) < 0 else target.x
	var y := best.y if (target.y - best.y) * (best.y - end.y) < 0 else target.y
	return plan_to(best, at(end, x, y))


# [nextFloor]
# The leg to a floor between `step` above `box` and `snap` below it.
static func next_floor(box: Box, solids: Array, gait: SweptGait) -> SweptLeg:
	if gait.step == 0 and gait.snap == 0:
		return null
	# It looks from above, since a one-way ledge has no side to step up from.
	var top := sweep_leg(plan_by(box, SweptVec.new(0, -gait.step)), solids).end
	var bottom := at(box, box.x, box.y + gait.snap)
	var leg := sweep_leg(plan_to(top, bottom), solids)
	if gap(box.y, leg.end.y, slack_of(box)) == 0:
		return null
	for hit in leg.hits:
		if is_floor(hit.normal, gait.steepest):
			var onto := detour(box, leg.end)
			onto.hits = leg.hits
			return onto
	return null


# [settle]
# The leg that sets `box` flush on a floor, if it needs one.
static func settle(box: Box, solids: Array, gait: SweptGait) -> SweptLeg:
	var floors := floors_under(box, solids, gait.steepest)
	if floors.size() == 0:
		return next_floor(box, solids, gait)
	# Left alone, a frame's rounding would add to the last one's.
	var end := stop_at(box, SweptVec.new(0, 1), box, floors, solids)
	if end.y == box.y:
		return null
	return detour(box, end)


# [end]
# Walking along floors, one straight piece at a time ---------------------------


# [stretchOn]
# The piece of `solid` that `box` would walk on next. `way` is -1 or 1.
static func stretch_on(
		box: Box, way: float, solid: Box, steepest: float) -> SweptStretch:
	# Down and a hair onward: a floor that starts here counts, not one ending.
	var hit := touch_at(box, SweptVec.new(way / 65536, 1), 0, solid)
	if hit == null or hit.normal.y >= 0:
		return null
	var left := before(solid.x, box.w)
	var right := solid.x + solid.w
	var stretch := SweptStretch.new()
	stretch.solid = solid
	stretch.stop = right if way > 0 else left
	if solid.cut_corner and facing(solid).y < 0:
		var downhill := facing(solid).x
		var peak := before(right, box.w) if downhill < 0 else solid.x
		var peak_is_ahead := gap(box.x, peak, slack_of(box)) * way > 0
		if peak_is_ahead:
			stretch.stop = peak
		# Once its corner is over the peak, the box lies level.
		if hit.normal.x != 0 and (peak_is_ahead or way == downhill):
			if not is_floor(hit.normal, steepest):
				return null
			stretch.drop = way * downhill * solid.h / solid.w
	return stretch


# [stretchAhead]
# Of the floors ahead, the one that rises most. The others run into it.
static func stretch_ahead(
		box: Box, x: float, solids: Array, steepest: float) -> SweptStretch:
	var best: SweptStretch = null
	for solid in solids:
		var stretch := stretch_on(box, 1 if x > box.x else -1, solid, steepest)
		if stretch != null and (best == null or stretch.drop < best.drop):
			best = stretch
	return best


# [stride]
# The leg towards `x` along a stretch. With none, it goes on level.
static func stride(
		box: Box, x: float, stretch: SweptStretch, solids: Array) -> SweptLeg:
	var to := at(box, x, box.y)
	var drop := 0.0
	if stretch != null:
		drop = stretch.drop
		var slack: float = slack_of(box) / (1 + abs(drop))
		var ends_first := gap(stretch.stop, x, slack) * (x - box.x) > 0
		if ends_first:
			to = at(box, stretch.stop, box.y)
		if drop != 0:
			to = on_top(to, stretch.solid)
	var across := to.x - box.x
	var v := SweptVec.new(across, abs(across) * drop)
	var leg := sweep_leg(SweptPlan.new(box, v, to), solids)
	# On a floor only x counts, so it is x that tells the time.
	leg.target = at(box, x, leg.end.y)
	leg.time = leg.time * across / (x - box.x)
	return leg


# [walkAlong]
# Takes a `path` that ends on a floor on to its target's x, or to a wall.
static func walk_along(path: Array, solids: Array, gait: SweptGait) -> void:
	var box: Box = path.back().end
	var x: float = path.back().target.x
	if box.x == x:
		return
	var arrived := false
	var stretch: SweptStretch = null
	while not arrived and path.size() < MOST_LEGS + 8 * solids.size():
		stretch = stretch_ahead(box, x, solids, gait.steepest)
		var leg: SweptLeg = null
		if stretch == null:
			leg = next_floor(box, solids, gait)
		if leg == null:
			leg = stride(box, x, stretch, solids)
		path.append(leg)
		box = leg.end
		arrived = leg.time == 1

		var wall: SweptVec = null
		for hit in leg.hits:
			if not is_floor(hit.normal, gait.steepest):
				wall = hit.normal
		if wall == null:
			continue
		if wall.y != 0:
			break
		var up := SweptVec.new(0, -1)
		var above := get_past(box, wall, up, gait.step, solids, gait.steepest)
		leg.cleared = above != null
		if above == null or arrived:
			break
		path.append(detour(box, above))
		box = above
	# Most walks end flush on a floor, and short of its end.
	if arrived and stretch != null and on_top(box, stretch.solid).y == box.y:
		if gap(box.x, stretch.stop, slack_of(box)) != 0:
			return
	var last := settle(box, solids, gait)
	if last != null:
		path.append(last)


# [end]
# `walk`: `move`, with what a player expects of a character --------------------


# [land]
# Goes on from a `path` that met a floor. Gives any plan through the air.
static func land(path: Array, solids: Array, steepest: float) -> SweptPlan:
	var end: Box = path.back().end
	var target: Box = path.back().target
	if target.x == end.x:
		return null
	var stretch := stretch_ahead(end, target.x, solids, steepest)
	var next := stride(end, target.x, stretch, solids)
	# At the very foot of a ramp that it cannot get onto, it falls on.
	if next.time == 0 and floors_under(end, solids, steepest).size() == 0:
		return plan_to(end, at(end, end.x, target.y))
	if path.back().v.y >= 0:
		walk_along(path, solids, SweptGait.new(0, 0, 0, steepest))
		return null
	# A ramp can lift a jump higher than it was headed. Nothing pulls it down.
	path.append(next)
	var x := target.x
	for hit in next.hits:
		if not is_floor(hit.normal, steepest):
			x = next.end.x
	return plan_to(next.end, at(end, x, min64(next.end.y, target.y)))


# [fly]
# Adds to `path` a slide through the air, up to the first hit that a walker
# takes in its own way. Gives the plan from there, if there is more to do.
static func fly(
		path: Array, plan: SweptPlan, solids: Array,
		gait: SweptGait) -> SweptPlan:
	for leg in slide_to(plan, solids):
		# A fall that goes on down the slope just met is no second contact.
		var last: Array = path.back().hits if path.size() > 0 else []
		if leg.time == 0 and leg.hits.size() == 1 and last.size() > 0:
			leg.cleared = leg.hits[0].other == last[0].other
		path.append(leg)
		var rest: SweptPlan = null
		if leg.hits.size() > 0 and leg.hits[0].normal.y == 1:
			rest = past_corner(path, solids, gait)
		if rest != null or leg.time == 1:
			return rest
		for hit in leg.hits:
			if is_floor(hit.normal, gait.steepest):
				return land(path, solids, gait.steepest)
		# A steep slope is a wall to what pushes at it. Only a fall slides.
		for hit in leg.hits:
			if hit.normal.y < 0 and leg.v.x * hit.normal.x < 0:
				return plan_to(leg.end, at(leg.end, leg.end.x, leg.target.y))
	return null


# [walkTo]
# The legs of a walk, for a box that starts free.
static func walk_to(plan: SweptPlan, solids: Array, gait: SweptGait) -> Array:
	var path := []
	var floors := []
	if plan.v.y >= 0:
		floors = floors_under(plan.from, solids, gait.steepest)
	if floors.size() > 0:
		var leg := SweptLeg.new(plan)
		leg.end = plan.from
		leg.time = 0.0
		# As in `move`, a floor that it is pressed against gives a contact.
		if plan.v.y > 0:
			leg.hits = floors
		path.append(leg)
		walk_along(path, solids, gait)
		return path
	var slack := slack_of(plan.from)
	while path.size() < MOST_LEGS + 8 * solids.size():
		var rest := fly(path, plan, solids, gait)
		if rest == null:
			break
		# It is wedged if it cannot even go straight up or down.
		if plan.v.x == 0 and distance(plan.from, rest.from) <= slack:
			break
		plan = rest
	return path


# [floorOf]
# The flattest face that `box` stands on, as a contact at the move's end.
static func floor_of(box: Box, solids: Array, steepest: float) -> SweptContact:
	var ground: SweptContact = null
	for hit in floors_under(box, solids, steepest):
		if ground == null or hit.normal.y <= ground.normal.y - 1.0 / 65536:
			ground = contact_of(hit, 1, box)
	return ground


# [walk]
# Moves a character by `v`. On a floor it keeps all of `v.x`, up or down.
static func walk(
		box, v, solids: Array, step := 0.0, snap := 0.0, nudge := 0.0,
		steepest := 1.0) -> SweptMove:
	box = as_mover(box)
	v = as_vec(v)
	var gait := as_gait(step, snap, nudge, steepest)
	# It may be nudged, or test a slide. Stairs can lead any way up or down.
	var across: float = length_of(v) + box.h + MOST_LEGS * gait.nudge
	solids = in_reach(box, across, INF, solids)
	var start := freed(box, solids)
	var path := []
	if start != null:
		path = walk_to(plan_by(start, v), solids, gait)
	var result := move_of(box, path)
	result.ground = floor_of(end_of(box, path), solids, gait.steepest)
	return result


# [end]
# `carry`: what a moving platform does to a box --------------------------------


# [Lift]
# `solid` as a lift that moves by `v`.
static func lift_of(solid: Box, v: SweptVec) -> SweptLift:
	var lift := SweptLift.new()
	lift.from = solid
	lift.to = shifted(solid, v)
	lift.to.one_way = solid.one_way
	lift.to.cut_corner = solid.cut_corner
	lift.v = v
	return lift


# [rideTo]
# Where a rider is headed if it goes `across`. null if `box` is no rider.
static func ride_to(box: Box, lift: SweptLift, across: float) -> Box:
	var v := lift.v
	if (v.x == 0 and v.y == 0) or not stands_on(box, lift.from):
		return null
	var along := at(box, box.x + across, box.y)
	if v.y == 0 and across == v.x:
		return along
	# Its y comes from the new top, so that rounding cannot sink it.
	return on_top(along, lift.to)


# [caughtBy]
# The face of `lift` that `box` would be more than `depth` behind at `end`.
static func caught_by(
		box: Box, end: Box, lift: SweptLift, depth: float) -> SweptHit:
	# Seen from the lift, the box moves by the difference of their moves.
	var v := towards(lift.v, towards(box, end))
	var to := shifted(box, v)
	var hit := hit_on(box, v, to, lift.from)
	if hit == null:
		return null
	# A flat face that is moving away pushes nothing.
	if not is_slanted(hit.normal) and dot(lift.v, hit.normal) <= 0:
		return null
	# It must get inside, or end on that face. A skim past a corner is neither.
	var at_end := touch_at(box, v, 1, lift.from)
	var ends_on_it := at_end != null and at_end.rank == hit.rank
	if not ends_on_it and not gets_into(box, v, to, lift.from):
		return null
	var flush := on_face(end, lift.to, hit.normal)
	if dot(towards(end, flush), hit.normal) <= depth:
		return null
	hit.other = lift.to
	return hit


# [pushed]
# `target`, pushed ahead of each face that would catch the box.
static func pushed(box: Box, target: Box, lifts: Array) -> Box:
	for _push in range(lifts.size()):
		var first: SweptHit = null
		for lift in lifts:
			var hit := caught_by(box, target, lift, 0)
			if hit == null:
				continue
			# A corner comes after every face, since it may be only a seam.
			# Times that differ only by rounding go by rank, then by the list.
			hit.time += 2.0 if hit.rank >= 2 else hit.rank / 1024
			if first == null or hit.time < first.time - 1.0 / 4096:
				first = hit
		if first == null:
			break
		target = straight_out(target, first.other, first.normal)
	return target


# [shove]
# Sweeps a box towards `target`, or wherever the lifts push it from there.
static func shove(
		box: Box, target: Box, lifts: Array, solids: Array) -> SweptCarried:
	var goal := pushed(box, target, lifts)
	var start: Box = null
	if goal.x != box.x or goal.y != box.y:
		start = freed(box, solids)
	var path := []
	if start != null:
		path = slide_to(plan_to(start, goal), solids)
		# Held by a wall, it can still ride up a slope that slides in under it.
		for lift in lifts:
			var held := end_of(box, path)
			var hit := caught_by(box, held, lift, slack_of(held))
			if hit != null and is_slanted(hit.normal):
				var above := on_face(held, lift.to, hit.normal)
				path += slide_to(plan_to(held, above), solids)
	var end := end_of(box, path)
	var result := SweptCarried.new()
	result.position = end.corner()
	result.path = path
	for lift in lifts:
		if lift.to.one_way:
			continue
		var caught := caught_by(box, end, lift, slack_of(end)) != null
		if caught or is_inside(end, lift.to):
			result.crushed = true
	return result


# [carry]
# Takes `box` along with a lift that is about to move by `v`, or pushes it.
# Call this for each actor, and then move the lift. `solids` leaves it out.
static func carry(box, lift, v, solids: Array) -> SweptCarried:
	box = as_mover(box)
	var moving := lift_of(as_box(lift), as_vec(v))
	# It may be pushed, and then ride up the lift's own slope.
	var reach := 4 * length_of(moving.v) + 2 * moving.to.h
	solids = in_reach(box, reach, reach, without(lift, solids))
	var target := ride_to(box, moving, moving.v.x)
	return shove(box, box if target == null else target, [moving], solids)


# [end]
# A circle against a box: its centre against a grown box with round corners ----


# [unit]
# `v` at length 1. A vector too short to have a direction points up.
static func unit(v: SweptVec) -> SweptVec:
	var length: float = sqrt(dot(v, v))
	if length == 0:
		return SweptVec.new(0, -1)
	return SweptVec.new(v.x / length, v.y / length)


# [nearestPoint]
# The point of `box` that is nearest to `p`.
static func nearest_point(p: SweptVec, box: Box) -> SweptVec:
	return SweptVec.new(
			between(p.x, box.x, box.x + box.w),
			between(p.y, box.y, box.y + box.h))


# [isWithin]
# Whether `p` is less than `r` from `box`.
static func is_within(p: SweptVec, r: float, box: Box) -> bool:
	var away := towards(nearest_point(p, box), p)
	return dot(away, away) < r * r


# [cornerHit]
# Where the centre comes within `r` of a corner. It starts no nearer.
static func corner_hit(
		circle: SweptCircle, v: SweptVec, corner: SweptVec) -> SweptTouch:
	var d := towards(corner, circle)
	var nearing := -dot(d, v)
	var squared := circle.r * circle.r
	# The quadratic's b^2 - ac, in a form that keeps its digits from far away.
	var aside := d.x * v.y - d.y * v.x
	var discriminant := squared * dot(v, v) - aside * aside
	if nearing <= 0 or discriminant <= 0:
		return null
	# The usual (-b - sqrt(b^2 - ac)) / a loses its digits near the corner.
	var time: float = (dot(d, d) - squared) / (nearing + sqrt(discriminant))
	var normal := unit(ahead(d, v, time))
	if time > 1 or dot(v, normal) >= 0:
		return null
	return SweptTouch.new(time, normal, ahead(circle, v, time))


# [roundedHit]
# The first touch of the rounded box, for a circle that starts outside.
static func rounded_hit(
		circle: SweptCircle, v: SweptVec, box: Box) -> SweptTouch:
	var x := circle.x
	var y := circle.y
	var r := circle.r
	# These are the gaps that `is_within` squares, so the two agree.
	var on_x := slab(box.x - x - r, box.x + box.w - x + r, v.x)
	var on_y := slab(box.y - y - r, box.y + box.h - y + r, v.y)
	var swept := both_slabs(on_x, on_y, v)
	var starts_in_grown_box := swept.time < 0 and swept.exit > 0
	if not swept.hit and not starts_in_grown_box:
		return null

	var reached := ahead(circle, v, max64(swept.time, 0))
	var nearest := nearest_point(reached, box)
	if nearest.x != reached.x and nearest.y != reached.y:
		return corner_hit(circle, v, nearest)
	if not swept.hit:
		return null
	var rest := ahead(nearest, swept.normal, r)
	rest.x = between(rest.x, x, x + v.x)
	rest.y = between(rest.y, y, y + v.y)
	return SweptTouch.new(swept.time, swept.normal, rest)


# [sweepCircle]
# Where a circle first hits `box`. Its next sweep will not start inside.
static func sweep_circle(
		circle: SweptCircle, v: SweptVec, box: Box) -> SweptTouch:
	if is_within(circle.centre(), circle.r, box):
		return null
	var hit := rounded_hit(circle, v, box)
	if hit == null:
		# A move that falls just short can still round to a place inside.
		var end := ahead(circle, v, 1)
		if not is_within(end, circle.r, box):
			return null
		var normal := unit(towards(nearest_point(end, box), end))
		hit = SweptTouch.new(1, normal, end)
	# Few points of a curve are floats. The push starts tiny, and doubles.
	var touch := hit.position
	var push: float = circle.r * pow(2, -52) / 4
	while is_within(hit.position, circle.r, box):
		hit.position = ahead(touch, hit.normal, push)
		push *= 2
	return hit


# [end]
# How a ball meets one solid ---------------------------------------------------


# [straightSides]
# A solid as plain boxes: itself, or the two straight sides of a ramp.
static func straight_sides(solid: Box) -> Array:
	if not solid.cut_corner:
		return [solid]
	var signs := facing(solid)
	var x := solid.x + solid.w if signs.x < 0 else solid.x
	var y := solid.y + solid.h if signs.y < 0 else solid.y
	return [
		Box.new(x, solid.y, 0, solid.h),
		Box.new(solid.x, y, solid.w, 0),
	]


# [heightOver]
# How far `p` is from the line of a ramp's slant, along its normal.
static func height_over(p: SweptVec, ramp: Box) -> float:
	var middle := ahead(ramp, SweptVec.new(ramp.w, ramp.h), 0.5)
	return dot(towards(middle, p), slant_normal(ramp))


# [slantTouch]
# Where a ball meets the slant of a ramp, between its two ends.
static func slant_touch(
		ball: SweptCircle, v: SweptVec, ramp: Box) -> SweptTouch:
	var normal := slant_normal(ramp)
	var height := height_over(ball.centre(), ramp)
	var speed := closing(v, normal)
	if height < 0 or speed <= 0:
		return null
	var time := max64(height - ball.r, 0) / speed
	var position := ahead(ball, v, time)
	var foot := position.x - normal.x * min64(height, ball.r)
	if time > 1 or foot < ramp.x or foot > ramp.x + ramp.w:
		return null
	return SweptTouch.new(time, normal, position)


# [distanceTo]
# How far `p` is from a solid, which may be a ramp. 0 if it is inside.
static func distance_to(p: SweptVec, solid: Box) -> float:
	var least := INF
	for side in straight_sides(solid):
		least = min64(least, distance(p, nearest_point(p, side)))
	if not solid.cut_corner:
		return least
	var height := max64(height_over(p, solid), 0)
	var foot := ahead(p, slant_normal(solid), -height)
	if distance(foot, nearest_point(foot, solid)) > 0:
		return least
	return height


# [ballHit]
# How a ball hits a solid. One that overlaps it may leave, but not go deeper.
static func ball_hit(ball: SweptCircle, v: SweptVec, solid: Box) -> SweptTouch:
	var first: SweptTouch = null
	if solid.cut_corner:
		first = slant_touch(ball, v, solid)
	# The slant hides the ends of the other two sides.
	if first != null:
		return first
	for side in straight_sides(solid):
		var away := towards(nearest_point(ball.centre(), side), ball)
		var hit := sweep_circle(ball, v, side)
		if dot(away, away) < ball.r * ball.r and closing(v, away) > 0:
			hit = SweptTouch.new(0, unit(away), ball.centre())
		if hit != null and (first == null or hit.time < first.time):
			first = hit
	return first


# [end]
# `move_ball`: a circle that bounces, or slides, among solids ------------------


# [reflect]
# `v`, mirrored in a face: what runs along it stays, and the rest turns.
static func reflect(v: SweptVec, normal: SweptVec) -> SweptVec:
	# On a seam, the second contact must not undo the first one's bounce.
	if dot(v, normal) >= 0:
		return v
	var along := slide_along(v, normal)
	# What cancels but for rounding is 0, or a graze would turn into a hit.
	return SweptVec.new(
			gap(v.x, 2 * along.x, abs(v.y) / 65536),
			gap(v.y, 2 * along.y, abs(v.x) / 65536))


# [ballLeg]
# Sweeps a ball as far as its first hit. `from` is its centre and width.
static func ball_leg(plan: SweptPlan, solids: Array) -> SweptLeg:
	var box := plan.from
	var v := plan.v
	var ball := SweptCircle.new(box.x, box.y, box.w / 2)
	var around := at(box, box.x - ball.r, box.y - ball.r)
	var goal := shifted(around, v)
	# A ball that is smaller by the slack decides, so it rolls over any seam.
	var slack := slack_of(box) / 2
	var core := SweptCircle.new(ball.x, ball.y, ball.r - slack)
	var first: SweptTouch = null
	var other: Box = null
	for solid in solids:
		if not reaches(around, goal, solid):
			continue
		var hit := ball_hit(core, v, solid)
		if hit == null or not blocks_from(solid, hit.normal):
			continue
		# Half way through a one-way solid, it carries on.
		if solid.one_way and distance_to(ball.centre(), solid) < core.r - slack:
			continue
		if first == null or hit.time < first.time:
			first = hit
			other = solid
	var leg := SweptLeg.new(plan)
	if first == null:
		return leg
	# The whole ball gives the time and the place.
	var whole := ball_hit(ball, v, other)
	if whole != null:
		first = whole
	leg.end = at(box, first.position.x, first.position.y)
	leg.time = first.time
	leg.hits = [SweptHit.new(first.time, first.normal, 0, other)]
	return leg


# [rollTo]
# The legs of a ball's move.
static func roll_to(plan: SweptPlan, solids: Array, slides: bool) -> Array:
	var leg := ball_leg(plan, solids)
	var path := [leg]
	var on := []
	while leg.time < 1 and path.size() < MOST_LEGS:
		on = leg.hits if leg.time > 0 else on + leg.hits
		var next := reflect(towards(leg.end, leg.target), leg.hits[0].normal)
		if slides:
			next = slide_off(leg, on)
		if next.x == 0 and next.y == 0:
			break
		leg = ball_leg(aim(leg, next), solids)
		path.append(leg)
	return path


# [moveBall]
# A circle for `move_ball`: its centre and its radius.
static func new_ball(x: float, y: float, r: float) -> SweptCircle:
	return SweptCircle.new(x, y, r)


# Moves a ball by `v`. It bounces, unless it `slides` as a round player does.
static func move_ball(
		ball: SweptCircle, v, solids: Array, slides := false) -> SweptMove:
	v = as_vec(v) if is_ball(ball) else SweptVec.new(0, 0)
	var box := Box.new(ball.x, ball.y, 2 * ball.r, 2 * ball.r)
	var reach := length_of(v) + ball.r
	solids = within(box, reach, reach, solids)
	var result := move_of(box, roll_to(plan_by(box, v), solids, slides))
	result.is_round = true
	return result


# [end]
# What a move passed through, for coins and spikes -----------------------------


# [crosses]
# Whether a box, or a round ball, is inside `thing` anywhere on a leg.
static func crosses(leg: SweptLeg, thing: Box, is_round: bool) -> bool:
	var from := leg.from
	var v := towards(from, leg.end)
	if not is_round:
		return is_inside(from, thing) or gets_into(from, v, leg.end, thing)
	var core := SweptCircle.new(from.x, from.y, (from.w - slack_of(from)) / 2)
	if distance_to(core.centre(), thing) < core.r:
		return true
	return ball_hit(core, v, thing) != null


# [crossed]
# Those of `things` that a move was inside at any point of its real path.
static func crossed(result: SweptMove, things: Array) -> Array:
	var found := []
	for thing in things:
		var area := as_box(thing)
		for leg in result.path:
			if crosses(leg, area, result.is_round):
				found.append(thing)
				break
	return found


# [end]
# A game's own tile array as solids --------------------------------------------


# [tilesAround]
# What a tile is. 0 is empty and other numbers are walls, unless `kinds` lists
# them, as in {-1: Swept.Kind.EMPTY, 0: Swept.Kind.WALL, 2: Swept.Kind.LEDGE}.
# A row may be a string, if `kinds` lists each of its characters.
static func kind_of(cell, kinds: Dictionary) -> int:
	if cell is String:
		if not cell in kinds:
			refuse("a tile must be a number, or be in kinds", cell)
		return kinds.get(cell, Kind.WALL)
	# JSON gives floats, and 2.0 is not the key 2.
	return kinds.get(int(cell), Kind.WALL if cell else Kind.EMPTY)


# The solid tiles within `margin` of a move, as squares of side `size`.
# tiles[row][column] counts from 0. All outside the map is empty.
static func tiles_around(
		tiles: Array, size: float, box, v, margin: float, kinds := {}) -> Array:
	if not is_map(tiles, size, kinds):
		return []
	box = as_box(box)
	v = as_vec(v)
	var left: float = box.x + min64(v.x, 0) - margin
	var right: float = box.x + box.w + max64(v.x, 0) + margin
	var top: float = box.y + min64(v.y, 0) - margin
	var bottom: float = box.y + box.h + max64(v.y, 0) + margin
	# Round down, not towards zero, and stay inside the map.
	var rows := tiles.size()
	var first_row := int(clamp(floor(top / size), 0, rows))
	var last_row := int(clamp(floor(bottom / size), -1, rows - 1))
	var solids := []
	for row in range(first_row, last_row + 1):
		var columns: int = len(tiles[row])
		var first_column := int(clamp(floor(left / size), 0, columns))
		var last_column := int(clamp(floor(right / size), -1, columns - 1))
		for column in range(first_column, last_column + 1):
			if not tiles[row][column] and not kinds:
				continue
			var kind := kind_of(tiles[row][column], kinds)
			if kind != Kind.EMPTY:
				var x: float = column * size
				solids.append(Box.new(x, row * size, size, size, kind))
	return solids


# [tilesNear]
# All the solid tiles that `move` or `walk` needs to take `box` by `v`,
# with a `step`, `snap` and `nudge` of up to one tile. Pass lifts and crates
# as `others`, and they come back in the list, after the tiles.
static func tiles_near(
		tiles: Array, size: float, box, v, kinds := {}, others := []) -> Array:
	box = as_box(box)
	v = as_vec(v)
	# A ramp can turn a move any way, but never makes it longer.
	var turn := length_of(v)
	# A jump can be nudged aside. Any other move can go up or down stairs.
	var aside := turn + size if v.y < 0 else turn
	var down: float = turn if v.y < 0 else turn + size + abs(v.x)
	# A step onto a ledge can be followed at once by a step onto a wall.
	var up := turn if v.y < 0 else down + size
	var w: float = box.w + 2 * aside
	var area := Box.new(box.x - aside, box.y - up, w, box.h + up + down)
	var near := tiles_around(tiles, size, area, Vector2.ZERO, size / 64, kinds)
	if is_buried(box, near + within(box, 0, 0, others)):
		# Getting out looks much further, so only a buried box pays for that.
		var margin: float = size / 64 + box.w + box.h
		near = tiles_around(tiles, size, area, Vector2.ZERO, margin, kinds)
	return near + others


# [end]
# Checks, as a slip would otherwise end in a fall through the floor ------------
# Arguments that take either of two types have no annotation, since Godot 3
# has none for that. After an error, each check gives something harmless.


# Reports a broken rule, and pauses a game that was run from the editor.
static func refuse(rule: String, value) -> bool:
	if value is Box:
		value = [value.x, value.y, value.w, value.h]
	elif value is SweptVec or value is Vector2:
		value = [value.x, value.y]
	push_error("Swept: %s; got %s" % [rule, value])
	breakpoint
	return false


# A copy, since a path keeps it and a game goes on to change its own.
static func as_vec(v) -> SweptVec:
	if not (v is Vector2 or v is SweptVec):
		refuse("expected a Vector2 or Swept.new_vec", v)
	elif not abs(v.x) + abs(v.y) < INF:
		refuse("x and y must be finite", v)
	else:
		return SweptVec.new(v.x, v.y)
	return SweptVec.new(0, 0)


static func as_box(box) -> Box:
	if box is Rect2:
		box = Box.new(box.position.x, box.position.y, box.size.x, box.size.y)
	if not box is Box:
		refuse("expected a Rect2 or a Swept.Box", box)
	elif not abs(box.x) + abs(box.y) + abs(box.w) + abs(box.h) < INF:
		refuse("x, y, w and h must be finite", box)
	elif box.w < 0 or box.h < 0:
		refuse("w and h must not be below 0", box)
	elif box.cut_corner == 0 or is_ramp(box):
		return box
	return Box.new(0, 0, 0, 0)


static func is_ramp(box: Box) -> bool:
	var cut := box.cut_corner
	if cut < Kind.TOP_LEFT or cut > Kind.BOTTOM_RIGHT:
		return refuse("cut_corner must be such as Swept.Kind.TOP_LEFT", cut)
	if box.w == 0 or box.h == 0:
		return refuse("a ramp needs a size above 0", box)
	if box.one_way and facing(box).y > 0:
		return refuse("a ceiling cannot be one-way", box)
	return true


static func as_mover(given) -> Box:
	var box := as_box(given)
	if box.w > 0 and box.h > 0:
		return box
	refuse("w and h must be above 0 (for a point, use raycast)", given)
	return Box.new(box.x, box.y, 1, 1)


# The solids within `across` and `down` of `box`, checked. Culling once makes
# a long array cheap. A game may keep the box itself in that array.
static func within(
		box: Box, across: float, down: float, solids: Array) -> Array:
	var spare := 64 * slack_of(box)
	var left := box.x - across - spare
	var right := box.x + box.w + across + spare
	var top := box.y - down - spare
	var bottom := box.y + box.h + down + spare
	var near := []
	for given in solids:
		var it: Box = given if given is Box else as_box(given)
		# What is not a sound box is never far, so that it gets checked.
		if it.w >= 0 and (it.x > right or it.x + it.w < left):
			continue
		if it.h >= 0 and (it.y > bottom or it.y + it.h < top):
			continue
		if it != box:
			near.append(as_box(it))
	return near


# A game may keep its lifts among its solids.
static func without(lift, solids: Array) -> Array:
	var others := solids.duplicate()
	others.erase(lift)
	return others


# `within`, for a box that may be buried, and have to look further.
static func in_reach(
		box: Box, across: float, down: float, solids: Array) -> Array:
	var near := within(box, across, down, solids)
	if not is_buried(box, near):
		return near
	return within(box, INF, INF, solids)


# A slope can turn a move aside, but cannot make it longer than this.
static func length_of(v: SweptVec) -> float:
	return abs(v.x) + abs(v.y)


static func as_gait(
		step: float, snap: float, nudge: float, steepest: float) -> SweptGait:
	if step >= 0 and snap >= 0 and nudge >= 0 and steepest >= 0:
		return SweptGait.new(step, snap, nudge, steepest)
	var rule := "step, snap, nudge and steepest must be 0 or more"
	refuse(rule, [step, snap, nudge, steepest])
	return SweptGait.new(0, 0, 0, 1)


static func is_ball(ball: SweptCircle) -> bool:
	var sum: float = abs(ball.x) + abs(ball.y) + ball.r
	var rule := "a ball needs a finite x and y, and an r above 0"
	return (sum < INF and ball.r > 0) or refuse(rule, [ball.x, ball.y, ball.r])


static func is_map(tiles: Array, size: float, kinds: Dictionary) -> bool:
	for kind in kinds.values():
		if not Kind.values().has(kind):
			return refuse("expected a Swept.Kind", kind)
	if tiles.size() > 0 and (tiles[0] is int or tiles[0] is float):
		var rule := "tiles must be an array of rows, as tiles[row][column]"
		return refuse(rule, tiles[0])
	if size > 0 and size < INF:
		return true
	return refuse("a tile's size must be above 0", size)

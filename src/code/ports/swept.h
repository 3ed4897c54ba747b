// Swept collision for boxes, ramps and balls, from the course Swept.
// MIT licence.
//
// A SweptBox is its top-left corner and its size. y points down.
// Once a frame, call swept_move, swept_walk or swept_move_ball with
// velocity * dt, and put the mover at the position that it returns. Call
// swept_carry before a platform moves, and swept_tiles_near to read a tile
// map. This is C99 and C++, and allocates nothing.
// Link with -lm. Build with -ffp-contract=off, and never with -ffast-math:
// the code relies on how each sum rounds.

#ifndef SWEPT_H
#define SWEPT_H

#include <float.h>
#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef __FAST_MATH__
#error "swept.h needs infinities and exact rounding: take out -ffast-math."
#endif

// To change one of these five, define it before each #include of this file.

// How many contacts a move lists. It counts the rest in contacts_left_out.
#ifndef SWEPT_MAX_CONTACTS
#define SWEPT_MAX_CONTACTS 32
#endif

// How many legs of its path a move keeps. Only swept_crossed needs them all.
#ifndef SWEPT_MAX_LEGS
#define SWEPT_MAX_LEGS 64
#endif

// How many faces of different slopes a mover can press on at once.
#ifndef SWEPT_MAX_FACES
#define SWEPT_MAX_FACES 32
#endif

// How many places a buried box can have waiting to be tried.
#ifndef SWEPT_MAX_PLACES
#define SWEPT_MAX_PLACES 2048
#endif

// What bad input, or a limit that is too low, does. If yours returns, a call
// with bad input moves nothing, and one past a limit leaves the rest out.
#ifndef SWEPT_FAIL
#define SWEPT_FAIL(message) (fprintf(stderr, "swept.h: %s\n", message), abort())
#endif

// [Vec2]
// A point or a displacement. y points down.
typedef struct SweptVec {
  double x, y;
} SweptVec;

// [AABB Solid]
// A ramp is what is left when half of a box is cut off. A cut at the top left
// makes a floor that rises to the right. The bottom two make sloped ceilings.
typedef enum SweptCut {
  SWEPT_CUT_NONE,
  SWEPT_CUT_TOP_LEFT,
  SWEPT_CUT_TOP_RIGHT,
  SWEPT_CUT_BOTTOM_LEFT,
  SWEPT_CUT_BOTTOM_RIGHT
} SweptCut;

// An axis-aligned box: its top-left corner and its size.
typedef struct SweptBox {
  double x, y, w, h;
  bool one_way;        // If true, only its top blocks.
  SweptCut cut_corner; // Makes it a ramp.
} SweptBox;

// [Circle]
// A circle: its centre and its radius.
typedef struct SweptCircle {
  double x, y, r;
} SweptCircle;

// [Span]
// A stretch of time: 0 is the start of this frame and 1 its end.
typedef struct SweptSpan {
  double entry, exit;
} SweptSpan;

// [Hit]
// The first touch of a sweep. The rest means nothing unless `hit` is true.
typedef struct SweptHit {
  bool hit;
  double time;       // The fraction of the move made before the touch.
  SweptVec normal;   // A unit vector that points out of the face.
  SweptVec position; // Where the circle's centre is then.
} SweptHit;
// [end]

// Making shapes, in a way that C and C++ share.

static inline SweptVec swept_vec(double x, double y) {
  SweptVec v = {x, y};
  return v;
}

static inline SweptBox swept_box(double x, double y, double w, double h) {
  SweptBox box = {x, y, w, h, false, SWEPT_CUT_NONE};
  return box;
}

static inline SweptBox swept_ledge(double x, double y, double w, double h) {
  SweptBox box = {x, y, w, h, true, SWEPT_CUT_NONE};
  return box;
}

static inline SweptBox swept_ramp(
    double x, double y, double w, double h, SweptCut cut_corner) {
  SweptBox box = {x, y, w, h, false, cut_corner};
  return box;
}

// fmin and fmax are calls into the library, and these are one instruction.
static inline double swept_min(double a, double b) { return a < b ? a : b; }
static inline double swept_max(double a, double b) { return a > b ? a : b; }

// Checks. Each says whether all is well, and calls SWEPT_FAIL if not.

static inline bool swept_need(bool ok, const char *message) {
  (void)message;
  if (!ok) SWEPT_FAIL(message);
  return ok;
}

static inline bool swept_check_solid(const SweptBox *solid) {
  if (!swept_need(isfinite(solid->x + solid->y + solid->w + solid->h),
                  "a solid has a NaN or an infinity") ||
      !swept_need(solid->w >= 0 && solid->h >= 0,
                  "a solid has a w or h below 0"))
    return false;
  unsigned cut = (unsigned)solid->cut_corner;
  if (cut == SWEPT_CUT_NONE) return true;
  return swept_need(cut <= SWEPT_CUT_BOTTOM_RIGHT,
                    "cut_corner is not set: make solids with swept_box") &&
         swept_need(solid->w > 0 && solid->h > 0,
                    "a ramp needs a w and h above 0") &&
         swept_need(!solid->one_way || cut <= SWEPT_CUT_TOP_RIGHT,
                    "a ramp that is cut at the bottom cannot be one_way");
}

static inline bool swept_check_solids(const SweptBox *solids, int count) {
  if (!swept_need(count >= 0, "the count of solids is below 0") ||
      !swept_need(solids || count == 0, "solids is NULL, but count is not 0"))
    return false;
  for (int i = 0; i < count; i++) {
    if (!swept_check_solid(&solids[i])) return false;
  }
  return true;
}

static inline bool swept_check_line(double x, double y, SweptVec v) {
  return swept_need(isfinite(x + y), "the position has a NaN or an infinity") &&
         swept_need(isfinite(v.x + v.y), "v has a NaN or an infinity");
}

static inline bool swept_check(
    SweptBox box, SweptVec v, const SweptBox *solids, int count) {
  return swept_check_line(box.x, box.y, v) &&
         swept_need(box.w > 0 && box.h > 0 && isfinite(box.w + box.h),
                    "the mover needs a finite size above 0") &&
         swept_check_solids(solids, count);
}

// One box and another.

// [at]
// A copy of `box` with its corner at x, y.
static inline SweptBox swept_at(SweptBox box, double x, double y) {
  box.x = x;
  box.y = y;
  return box;
}

// [shifted]
// A copy of `box`, moved by `v`.
static inline SweptBox swept_shifted(SweptBox box, SweptVec v) {
  return swept_at(box, box.x + v.x, box.y + v.y);
}

// [towards]
// The move that leads from one point to another.
static inline SweptVec swept_towards(SweptVec from, SweptVec to) {
  return swept_vec(to.x - from.x, to.y - from.y);
}

// The same, from one box's corner to another's.
static inline SweptVec swept_way(SweptBox from, SweptBox to) {
  return swept_vec(to.x - from.x, to.y - from.y);
}

// [ahead]
// Where a point is after a share of the move `v`.
static inline SweptVec swept_ahead(SweptVec p, SweptVec v, double time) {
  return swept_vec(p.x + v.x * time, p.y + v.y * time);
}

// The same, for a box.
static inline SweptBox swept_box_ahead(SweptBox box, SweptVec v, double time) {
  return swept_at(box, box.x + v.x * time, box.y + v.y * time);
}

// [dot]
// Above 0 if two vectors point the same way, and 0 at a right angle.
static inline double swept_dot(SweptVec a, SweptVec b) {
  return a.x * b.x + a.y * b.y;
}

// [distance]
// A square root rounds alike in every language, and `hypot` does not.
static inline double swept_length(SweptVec v) {
  return sqrt(swept_dot(v, v));
}

static inline double swept_distance(SweptBox a, SweptBox b) {
  return swept_length(swept_way(a, b));
}

// [overlaps]
// Whether two boxes overlap. Boxes that only touch do not.
static inline bool swept_overlaps(SweptBox a, SweptBox b) {
  return a.x < b.x + b.w && b.x < a.x + a.w &&
         a.y < b.y + b.h && b.y < a.y + a.h;
}
// [end]

// Placing a box on a face, and never a last digit past it.

// [UP]
// The normals of a box's four faces.
static const SweptVec SWEPT_UP = {0, -1};
static const SweptVec SWEPT_DOWN = {0, 1};
static const SweptVec SWEPT_LEFT = {-1, 0};
static const SweptVec SWEPT_RIGHT = {1, 0};

// [previousFloat]
// The greatest double that is less than `x`.
static inline double swept_previous_float(double x) {
  return nextafter(x, -HUGE_VAL);
}

// [before]
// Where something `size` long starts, to end at `face` and not past it.
static inline double swept_before(double face, double size) {
  double start = face - size;
  // `face - size + size` can round past `face`, which the next frame
  // would read as an overlap.
  if (start + size > face) return swept_previous_float(start);
  return start;
}

// [against]
// The x or y at which `box` rests on the face with this normal.
static inline double swept_against(
    SweptBox box, SweptBox solid, SweptVec normal) {
  if (normal.x < 0) return swept_before(solid.x, box.w);
  if (normal.x > 0) return solid.x + solid.w;
  if (normal.y < 0) return swept_before(solid.y, box.h);
  return solid.y + solid.h;
}

// [between]
// `value`, held between two ends that come in either order.
static inline double swept_between(double value, double a, double b) {
  return swept_min(swept_max(value, swept_min(a, b)), swept_max(a, b));
}
// [end]

// The one rule for rounding: edges that differ only by it are the same edge.

// [slackOf]
// Times a number, this is about eight steps of its last digit.
#define SWEPT_FEW_FLOATS (8 * DBL_EPSILON)

// How near two edges must be, for this box, to count as one.
static inline double swept_slack_of(SweptBox box) {
  // The first part covers numbers that have been through 32-bit floats.
  // The second matters only very far from the origin.
  double far_out = fabs(box.x) + fabs(box.y);
  return swept_min(box.w, box.h) / 4096 + far_out * SWEPT_FEW_FLOATS;
}

// [gap]
// The way from one edge to another, or 0 if they are the same edge.
static inline double swept_gap(double from, double to, double slack) {
  if (fabs(to - from) <= slack) return 0;
  return to - from;
}

// [reaches]
// Whether the rectangle around a move from `box` to `end` touches `solid`.
static inline bool swept_reaches(SweptBox box, SweptBox end, SweptBox solid) {
  // Twice, since the slack at the end may be a little more.
  double slack = 2 * swept_slack_of(box);
  double left = solid.x - box.w - slack;
  double right = solid.x + solid.w + slack;
  if (box.x < left && end.x < left) return false;
  if (box.x > right && end.x > right) return false;
  double top = solid.y - box.h - slack;
  double bottom = solid.y + solid.h + slack;
  return (box.y >= top || end.y >= top) && (box.y <= bottom || end.y <= bottom);
}

// [closing]
// How fast `v` heads into a face. Along a slant, rounding must not count.
static inline double swept_closing(SweptVec v, SweptVec normal) {
  double on_x = v.x * normal.x;
  double on_y = v.y * normal.y;
  return swept_gap(on_x, -on_y, (fabs(on_x) + fabs(on_y)) * SWEPT_FEW_FLOATS);
}
// [end]

// The slab test: when a moving box is inside a still one.

// [Sweep]
// What a sweep found. The rest means little unless `hit` is true.
typedef struct SweptSweep {
  bool hit;        // Whether it gets inside during this move.
  double time;     // When it is first in both slabs, from 0 to 1.
  double exit;     // When it first leaves one.
  SweptVec normal; // Points out of the face that it comes in by.
  bool corner;     // Whether it enters both slabs at once.
} SweptSweep;

// [slab]
// When a point that moves by `v` is between two edges.
// `to_min` and `to_max` are `min - p` and `max - p`: the gaps to them.
static inline SweptSpan swept_slab(double to_min, double to_max, double v) {
  // Never, unless a case below says otherwise.
  SweptSpan span = {INFINITY, -INFINITY};
  if (v > 0) {
    span.entry = to_min / v;
    span.exit = to_max / v;
  } else if (v < 0) {
    span.entry = to_max / v;
    span.exit = to_min / v;
  } else if (to_min < 0 && to_max > 0) {
    // Still and inside: always. On the very edge does not count.
    span.entry = -INFINITY;
    span.exit = INFINITY;
  }
  return span;
}

// [bothSlabs]
// A point is in a box while it is in both its x slab and its y slab.
static inline SweptSweep swept_both_slabs(
    SweptSpan x, SweptSpan y, SweptVec v) {
  double time = swept_max(x.entry, y.entry);
  double exit = swept_min(x.exit, y.exit);
  bool hit = time < exit && time >= 0 && time <= 1;
  // The axis that enters last names the face. A tie goes to y.
  SweptVec normal = {0, 0};
  if (x.entry > y.entry) normal.x = v.x > 0 ? -1 : 1;
  else normal.y = v.y > 0 ? -1 : 1;
  SweptSweep swept = {hit, time, exit, normal, x.entry == y.entry};
  return swept;
}

// [sweep]
// Sweeps box `a` by `v` against the still box `b`.
static inline SweptSweep swept_sweep(SweptBox a, SweptVec v, SweptBox b) {
  // The gaps from a's corner to b grown by a's size. These are the very
  // sums that swept_overlaps compares, so the two cannot round apart.
  SweptSpan x = swept_slab(b.x - (a.x + a.w), b.x + b.w - a.x, v.x);
  SweptSpan y = swept_slab(b.y - (a.y + a.h), b.y + b.h - a.y, v.y);
  SweptSweep swept = swept_both_slabs(x, y, v);
  // A division can put the hit just after 1, while the sum ends just inside.
  if (swept.time > 1 && swept_overlaps(swept_shifted(a, v), b)) {
    swept.hit = true;
    swept.time = 1;
  }
  return swept;
}
// [end]

// Ramps: boxes with one more face, the slant.

// [facing]
// The signs of the slant's normal, which points at the cut corner.
static inline SweptVec swept_facing(SweptBox ramp) {
  SweptCut cut = ramp.cut_corner;
  bool left = cut == SWEPT_CUT_TOP_LEFT || cut == SWEPT_CUT_BOTTOM_LEFT;
  bool top = cut == SWEPT_CUT_TOP_LEFT || cut == SWEPT_CUT_TOP_RIGHT;
  return swept_vec(left ? -1 : 1, top ? -1 : 1);
}

// [slantNormal]
// The slant's normal, at length 1.
static inline SweptVec swept_slant_normal(SweptBox ramp) {
  SweptVec signs = swept_facing(ramp);
  // Only the ratio of the sides counts, so any units give the same digits.
  double x = ramp.h / swept_max(ramp.w, ramp.h);
  double y = ramp.w / swept_max(ramp.w, ramp.h);
  return swept_vec(signs.x * sqrt(x * x / (x * x + y * y)),
                   signs.y * sqrt(y * y / (x * x + y * y)));
}

// [isSlanted]
// Whether a normal is neither level nor upright.
static inline bool swept_is_slanted(SweptVec normal) {
  return normal.x != 0 && normal.y != 0;
}

// [slantY]
// The y of the slant's line, at the corner of `box` that meets it first.
static inline double swept_slant_y(SweptBox box, SweptBox ramp) {
  SweptVec signs = swept_facing(ramp);
  double foot = signs.x < 0 ? box.x + box.w : box.x;
  double rise = (foot - ramp.x) * ramp.h / ramp.w;
  if (signs.x == signs.y) return ramp.y + ramp.h - rise;
  return ramp.y + rise;
}

// [onFace]
// `box`, moved on one axis to rest on the face with this normal.
static inline SweptBox swept_on_face(
    SweptBox box, SweptBox solid, SweptVec normal) {
  if (normal.y == 0)
    return swept_at(box, swept_against(box, solid, normal), box.y);
  if (normal.x == 0)
    return swept_at(box, box.x, swept_against(box, solid, normal));
  // Past either end of the slant, the box lies level.
  double y = swept_slant_y(box, solid);
  y = swept_between(y, solid.y, solid.y + solid.h);
  return swept_at(box, box.x, normal.y < 0 ? swept_before(y, box.h) : y);
}

// [onTop]
// `box`, moved up or down to rest on a solid, be it flat or a ramp.
static inline SweptBox swept_on_top(SweptBox box, SweptBox solid) {
  if (solid.cut_corner && swept_facing(solid).y < 0)
    return swept_on_face(box, solid, swept_slant_normal(solid));
  return swept_on_face(box, solid, SWEPT_UP);
}
// [end]

// How far a box is from each face of a solid.

// [Gaps]
// Each is above 0 outside that face, 0 on it, and below 0 behind it.
typedef struct SweptGaps {
  double left, right, top, bottom;
  double slant; // Along y. A plain box has no slant, so all is behind it.
} SweptGaps;

// [slantGap]
// How far along y `box` is clear of the line of a ramp's slant.
static inline double swept_slant_gap(
    SweptBox box, SweptBox ramp, double slack) {
  if (!ramp.cut_corner) return -INFINITY;
  double y = swept_slant_y(box, ramp);
  // On a steep ramp, a little rounding of x is a long way in y.
  double slack_in_y = slack * swept_max(1, ramp.h / ramp.w);
  if (swept_facing(ramp).y < 0) return swept_gap(box.y + box.h, y, slack_in_y);
  return swept_gap(y, box.y, slack_in_y);
}

// [gapsTo]
// The gaps from `box` to the faces of `solid`.
static inline SweptGaps swept_gaps_to(
    SweptBox box, SweptBox solid, double slack) {
  SweptGaps gaps;
  gaps.left = swept_gap(box.x + box.w, solid.x, slack);
  gaps.right = swept_gap(solid.x + solid.w, box.x, slack);
  gaps.top = swept_gap(box.y + box.h, solid.y, slack);
  gaps.bottom = swept_gap(solid.y + solid.h, box.y, slack);
  gaps.slant = swept_slant_gap(box, solid, slack);
  return gaps;
}

// [widest]
// Above 0 if the box is apart from the solid, and 0 if it touches.
static inline double swept_widest(SweptGaps gaps) {
  double on_x = swept_max(gaps.left, gaps.right);
  double on_y = swept_max(gaps.top, gaps.bottom);
  return swept_max(swept_max(on_x, on_y), gaps.slant);
}

// [isInside]
// Whether `box` is inside `solid` by more than rounding.
static inline bool swept_is_inside(SweptBox box, SweptBox solid) {
  return swept_overlaps(box, solid) &&
         swept_widest(swept_gaps_to(box, solid, swept_slack_of(box))) < 0;
}

// [isBuried]
// Whether `box` is inside a solid. A one-way solid never pushes it out.
static inline bool swept_is_buried(
    SweptBox box, const SweptBox *solids, int count) {
  for (int i = 0; i < count; i++) {
    if (!solids[i].one_way && swept_is_inside(box, solids[i])) return true;
  }
  return false;
}
// [end]

// How a moving box meets one solid.

// [SolidHit]
// A hit on one solid of many.
typedef struct SweptSolidHit {
  double time;
  SweptVec normal;
  double rank;           // Settles equal times. The least wins.
  const SweptBox *other; // NULL if there was no hit.
} SweptSolidHit;

static const SweptSolidHit SWEPT_MISS = {0, {0, 0}, 0, NULL};

// [rankOf]
// A top or bottom face comes first, then a slant, a side, and a corner.
static inline double swept_rank_of(SweptVec normal, bool corner) {
  if (normal.x != 0 && normal.y != 0) return 0.5;
  double rank = 0;
  if (normal.x != 0) rank += 1;
  if (corner) rank += 2;
  return rank;
}

// [sooner]
// Whether hit `a` comes before hit `b`.
static inline bool swept_sooner(SweptSolidHit a, SweptSolidHit b) {
  if (a.time != b.time) return a.time < b.time;
  return a.rank < b.rank;
}

// [blocksFrom]
// Whether `solid` blocks at a face with this normal.
static inline bool swept_blocks_from(SweptBox solid, SweptVec normal) {
  return !solid.one_way || normal.y < 0;
}

// [slantClosing]
// How much a move by `v` shrinks the gap to a ramp's slant.
static inline double swept_slant_closing(SweptVec v, SweptBox ramp) {
  if (!ramp.cut_corner) return 0;
  SweptVec signs = swept_facing(ramp);
  return swept_closing(v, swept_vec(signs.x * ramp.h / ramp.w, signs.y));
}

// [touchAt]
// The hit, if at this time of its move `box` presses on a face of `solid`.
static inline SweptSolidHit swept_touch_at(
    SweptBox box, SweptVec v, double time, const SweptBox *solid) {
  SweptBox there = swept_box_ahead(box, v, time);
  double slack = swept_max(swept_slack_of(box), swept_slack_of(there));
  SweptGaps gaps = swept_gaps_to(there, *solid, slack);
  if (swept_widest(gaps) != 0) return SWEPT_MISS;
  // On a face that it is not heading into, it only grazes the solid.
  if (gaps.left == 0 && v.x <= 0) return SWEPT_MISS;
  if (gaps.right == 0 && v.x >= 0) return SWEPT_MISS;
  if (gaps.top == 0 && v.y <= 0) return SWEPT_MISS;
  if (gaps.bottom == 0 && v.y >= 0) return SWEPT_MISS;
  if (gaps.slant == 0 && swept_slant_closing(v, *solid) <= 0) return SWEPT_MISS;

  bool on_side = gaps.left == 0 || gaps.right == 0;
  bool on_level = gaps.top == 0 || gaps.bottom == 0;
  SweptVec normal = v.y > 0 ? SWEPT_UP : SWEPT_DOWN;
  if (gaps.slant == 0) normal = swept_slant_normal(*solid);
  // A corner counts as a top or bottom, unless only the side blocks.
  else if (on_side && !(on_level && swept_blocks_from(*solid, normal)))
    normal = v.x > 0 ? SWEPT_LEFT : SWEPT_RIGHT;
  if (!swept_blocks_from(*solid, normal)) return SWEPT_MISS;
  double rank = swept_rank_of(normal, on_side && on_level);
  SweptSolidHit hit = {time, normal, rank, solid};
  return hit;
}

// [hitOn]
// How `box` hits one solid on its way by `v` to `end`, if it does.
static inline SweptSolidHit swept_hit_on(
    SweptBox box, SweptVec v, SweptBox end, const SweptBox *solid) {
  double slack = swept_slack_of(box);
  double top = swept_gap(box.y + box.h, solid->y, slack);
  // Most solids nearby are a floor that it runs along, or leaves.
  if ((top >= 0 && v.y <= 0) || !swept_reaches(box, end, *solid))
    return SWEPT_MISS;
  double left = swept_gap(box.x + box.w, solid->x, slack);
  double right = swept_gap(box.x, solid->x + solid->w, slack);
  double bottom = swept_gap(box.y, solid->y + solid->h, slack);
  SweptSpan x = swept_slab(left, right, v.x);
  SweptSpan y = swept_slab(top, bottom, v.y);
  double time = swept_max(x.entry, y.entry);
  // The move would end at least this deep in the solid.
  double depth = (1 - time) * swept_min(fabs(v.x), fabs(v.y));
  if (solid->cut_corner) {
    // A ramp's slant is a third slab.
    double to_slant = swept_slant_gap(box, *solid, slack);
    double closing = swept_slant_closing(v, *solid);
    time = swept_max(time, swept_slab(to_slant, INFINITY, closing).entry);
    depth = 0;
  }
  if (time < 0 || time >= swept_min(x.exit, y.exit)) return SWEPT_MISS;
  // A move that ends on the face has hit it at 1, however the time rounded.
  if (time > 0 && depth <= slack + swept_slack_of(end)) {
    SweptSolidHit at_end = swept_touch_at(box, v, 1, solid);
    if (at_end.other || time > 1) return at_end;
  }
  return swept_touch_at(box, v, time, solid);
}

// [getsInto]
// Whether `box` gets inside `solid` by `end`. A touch at the end does not.
static inline bool swept_gets_into(
    SweptBox box, SweptVec v, SweptBox end, SweptBox solid) {
  if (!swept_hit_on(box, v, end, &solid).other) return false;
  if (swept_touch_at(box, v, 1, &solid).other) return false;
  // Nor does a skim along a face, which a slightly smaller box would miss.
  double by = 1.5 * swept_slack_of(box);
  SweptBox core =
      swept_box(box.x + by, box.y + by, box.w - 2 * by, box.h - 2 * by);
  return swept_hit_on(core, v, swept_shifted(core, v), &solid).other != NULL;
}
// [end]

// Which of many solids a box meets first, and what it rests on.

// [isUnderSlope]
// Whether a box that drops through a slope of one-way ramps has met the peak
// of the next one down. That peak is under the slope, and no place to stand.
static inline bool swept_is_under_slope(
    SweptBox box, SweptVec v, SweptSolidHit hit,
    const SweptBox *solids, int count) {
  SweptBox ramp = *hit.other;
  if (!ramp.cut_corner || !ramp.one_way || hit.normal.x != 0) return false;
  SweptBox there = swept_box_ahead(box, v, hit.time);
  for (int i = 0; i < count; i++) {
    if (solids[i].cut_corner != ramp.cut_corner) continue;
    if (swept_is_inside(there, solids[i])) return true;
  }
  return false;
}

// [hitsAt]
// Hits that tie. To need no list, this keeps the first, and what it takes to
// find the others again. SWEPT_EACH loops over them.
typedef struct SweptHits {
  SweptSolidHit first;
  const SweptBox *last;
  SweptBox box;
  SweptVec v;
  const SweptBox *solids;
  int count;
  bool on_the_way; // They are hits on the way to `end`, not touches at a time.
  SweptVec end;
} SweptHits;

static const SweptHits SWEPT_NONE = {
    {0, {0, 0}, 0, NULL}, NULL, {0, 0, 0, 0, false, SWEPT_CUT_NONE},
    {0, 0}, NULL, 0, false, {0, 0}};

static inline SweptSolidHit swept_next_hit(
    const SweptHits *of, SweptSolidHit after) {
  SweptBox end = swept_at(of->box, of->end.x, of->end.y);
  for (const SweptBox *solid = after.other + 1; solid <= of->last; solid++) {
    SweptSolidHit hit =
        of->on_the_way ? swept_hit_on(of->box, of->v, end, solid)
                       : swept_touch_at(of->box, of->v, after.time, solid);
    if (!hit.other || swept_sooner(after, hit)) continue;
    if (!swept_is_under_slope(of->box, of->v, hit, of->solids, of->count))
      return hit;
  }
  return SWEPT_MISS;
}

#define SWEPT_EACH(hit, hits) \
  for (SweptSolidHit hit = (hits).first; hit.other; \
       hit = swept_next_hit(&(hits), hit))

// Counts `hit` too among the hits that come first.
static inline void swept_with_hit(SweptHits *hits, SweptSolidHit hit) {
  if (!hits->first.other || swept_sooner(hit, hits->first)) hits->first = hit;
  if (!swept_sooner(hits->first, hit)) hits->last = hit.other;
}

// Of the faces that `box` presses on at this time, those of the best rank.
static inline SweptHits swept_hits_at(
    SweptBox box, SweptVec v, double time, const SweptBox *solids, int count) {
  SweptHits hits = {SWEPT_MISS, NULL, box, v, solids, count, false, {0, 0}};
  for (int i = 0; i < count; i++) {
    SweptSolidHit hit = swept_touch_at(box, v, time, &solids[i]);
    if (!hit.other || swept_is_under_slope(box, v, hit, solids, count))
      continue;
    swept_with_hit(&hits, hit);
  }
  return hits;
}

// [firstHits]
// The soonest hit on the way by `v` to `end`, and any that tie with it.
static inline SweptHits swept_first_hits(
    SweptBox box, SweptVec v, SweptBox end, const SweptBox *solids, int count) {
  SweptVec corner = {end.x, end.y};
  SweptHits hits = {SWEPT_MISS, NULL, box, v, solids, count, true, corner};
  int met = 0;
  for (int i = 0; i < count; i++) {
    SweptSolidHit hit = swept_hit_on(box, v, end, &solids[i]);
    if (!hit.other || swept_is_under_slope(box, v, hit, solids, count))
      continue;
    swept_with_hit(&hits, hit);
    met++;
  }
  if (met < 2 || hits.first.time == 0) return hits;
  // Times round, so a tie is whatever the box touches when it gets there.
  return swept_hits_at(box, v, hits.first.time, solids, count);
}

// [standsOn]
// Whether `box` rests on `solid`: a move down would hit it at once.
static inline bool swept_stands_on(SweptBox box, SweptBox solid) {
  return swept_touch_at(box, SWEPT_DOWN, 0, &solid).other != NULL;
}

// [onGround]
// Whether `box` rests on anything now.
static inline bool swept_on_ground(
    SweptBox box, const SweptBox *solids, int count) {
  if (!swept_check(box, SWEPT_DOWN, solids, count)) return false;
  return swept_hits_at(box, SWEPT_DOWN, 0, solids, count).first.other != NULL;
}
// [end]

// A leg: one straight part of a move, as far as the first hit.

// [Plan]
// A straight move that is yet to be swept: by `v`, which leads to `target`.
typedef struct SweptPlan {
  SweptBox from;
  SweptVec v;
  SweptBox target;
} SweptPlan;

static inline SweptPlan swept_plan_by(SweptBox box, SweptVec v) {
  SweptPlan plan = {box, v, swept_shifted(box, v)};
  return plan;
}

static inline SweptPlan swept_plan_to(SweptBox box, SweptBox target) {
  SweptPlan plan = {box, swept_way(box, target), target};
  return plan;
}

// [Leg]
// One straight part of a move: a plan, and what came of it.
typedef struct SweptLeg {
  SweptBox from;
  SweptVec v;
  SweptBox target;
  SweptBox end;    // Where it stopped,
  double time;     // and what share of `v` that took.
  SweptHits hits;  // What stopped it, if anything did.
  bool cleared;    // Those give no contact, as a stair that is climbed.
} SweptLeg;

// [backOff]
// `box`, drawn back to the face that was hit if it is past it.
static inline SweptBox swept_back_off(SweptBox box, SweptSolidHit hit) {
  SweptBox flush = swept_on_face(box, *hit.other, hit.normal);
  return swept_dot(swept_way(box, flush), hit.normal) > 0 ? flush : box;
}

// [stopAt]
// Where `box` stops for its first hits: on the face, and inside nothing.
static inline SweptBox swept_stop_at(
    SweptBox box, SweptVec v, SweptBox target, SweptHits hits,
    const SweptBox *solids, int count) {
  SweptSolidHit first = hits.first;
  if (!first.other) return target;
  // Between a sloped floor and a sloped ceiling, the floor places it.
  SWEPT_EACH(hit, hits) {
    if (hit.normal.y < first.normal.y) first = hit;
  }
  SweptBox there = target;
  if (first.time < 1) there = swept_box_ahead(box, v, first.time);
  // `p + v * t` rounds, so the axis that was hit comes from the face.
  SweptBox end = swept_on_face(there, *first.other, first.normal);
  // Other faces may be met at the same time.
  for (int i = 0; i < count; i++) {
    if (!swept_overlaps(end, solids[i])) continue;
    SweptSolidHit touch = swept_touch_at(box, v, first.time, &solids[i]);
    if (!touch.other || touch.normal.y * first.normal.y < 0) continue;
    if (!swept_is_slanted(touch.normal) || touch.rank == first.rank)
      end = swept_back_off(end, touch);
  }
  if (end.x == there.x && end.y == there.y) return end;
  // That shift was not swept. It must be tiny, and lead into nothing.
  if (fabs(end.y - there.y) > swept_slack_of(box) + swept_slack_of(there))
    return there;
  for (int i = 0; i < count; i++) {
    if (swept_is_inside(end, solids[i]) && !swept_is_inside(there, solids[i]))
      return there;
  }
  return end;
}

// [sweepLeg]
// Sweeps a box as planned, as far as the first solid.
static inline SweptLeg swept_sweep_leg(
    SweptPlan plan, const SweptBox *solids, int count) {
  SweptBox from = plan.from, target = plan.target;
  SweptVec v = plan.v;
  SweptHits hits = swept_first_hits(from, v, target, solids, count);
  SweptBox end = swept_stop_at(from, v, target, hits, solids, count);
  double time = hits.first.other ? hits.first.time : 1;
  // Being set on a slant must not give a level move a rise or a fall.
  if (v.y == 0) target.y = end.y;
  SweptLeg leg = {from, v, target, end, time, hits, false};
  return leg;
}
// [end]

// The result of a move. There is no list of legs, so each is added as it ends.

// [Contact]
// A solid that a move ran into. `time` is a fraction of the whole move.
typedef struct SweptContact {
  double time;
  SweptVec normal;
  const SweptBox *other; // Points into the array of solids, or is NULL.
  SweptVec position;
} SweptContact;

static inline SweptContact swept_contact_of(
    SweptSolidHit hit, double time, SweptBox box) {
  SweptContact contact = {time, hit.normal, hit.other, {box.x, box.y}};
  return contact;
}

// [Move Walk Carried]
// What came of a move.
typedef struct SweptMove {
  SweptVec position; // Where the box's corner, or the ball's centre, ends.
  SweptContact contacts[SWEPT_MAX_CONTACTS];
  int contact_count;
  int contacts_left_out; // How many more there were than would fit.
  bool stuck;            // It started inside a solid and could not get out.
  bool round;            // From swept_move_ball: positions are centres.
  bool crushed;          // From swept_carry: the lift left it no room.
  SweptContact floor;    // From swept_walk: `other` is NULL in the air.
  // The way that it went: leg i leads from path[i] to path[i + 1].
  SweptVec path[SWEPT_MAX_LEGS + 1];
  int leg_count; // It counts any legs that `path` had no room for.
  SweptVec size; // The mover's w and h.
  double time;   // How much of the move those legs took.
  const SweptBox *last_hit; // What ended the latest of them, or NULL.
} SweptMove;

// [endOf]
// Where the box is after the legs so far.
static inline SweptBox swept_end_of(const SweptMove *move) {
  SweptVec end = move->position;
  return swept_box(end.x, end.y, move->size.x, move->size.y);
}
// [end]

static inline void swept_add_leg(SweptMove *move, SweptLeg leg);

// The one loop of legs: sweep, stop at the first hit, and slide with the rest.

// [slideAlong]
// The part of `v` that runs along a face.
static inline SweptVec swept_slide_along(SweptVec v, SweptVec normal) {
  if (normal.x == 0) return swept_vec(v.x, 0);
  if (normal.y == 0) return swept_vec(0, v.y);
  // With its longer part at 1, the way along keeps whole numbers whole.
  double longer = swept_max(fabs(normal.x), fabs(normal.y));
  SweptVec way = {-normal.y / longer, normal.x / longer};
  // Head on into a slant, the two parts cancel but for rounding.
  double on_x = v.x * way.x;
  double length = swept_gap(-v.y * way.y, on_x, fabs(on_x) / 65536);
  length /= swept_dot(way, way);
  return swept_vec(way.x * length, way.y * length);
}

// [slideOff]
// The faces that a mover has hit since it last moved, each slope once.
typedef struct SweptFaces {
  SweptVec normals[SWEPT_MAX_FACES];
  int count;
} SweptFaces;

static inline void swept_add_face(SweptFaces *on, SweptVec normal) {
  for (int i = 0; i < on->count; i++) {
    if (on->normals[i].x == normal.x && on->normals[i].y == normal.y) return;
  }
  if (swept_need(on->count < SWEPT_MAX_FACES, "raise SWEPT_MAX_FACES"))
    on->normals[on->count++] = normal;
}

// How the rest of a leg goes on along a face that it hit, and into none that
// it is `on`. This keeps `on` up to date.
static inline SweptVec swept_slide_off(SweptLeg leg, SweptFaces *on) {
  if (leg.time > 0) on->count = 0;
  SWEPT_EACH(hit, leg.hits) swept_add_face(on, hit.normal);
  SweptVec rest = swept_way(leg.end, leg.target);
  SWEPT_EACH(hit, leg.hits) {
    SweptVec along = swept_slide_along(rest, hit.normal);
    bool is_free = true;
    for (int i = 0; i < on->count; i++) {
      if (swept_closing(along, on->normals[i]) > 0) is_free = false;
    }
    if (is_free) return along;
  }
  // It is wedged.
  return swept_vec(0, 0);
}

// [aim]
// The plan to go on by `v` from a leg. An unchanged axis keeps its target.
static inline SweptPlan swept_aim(SweptLeg leg, SweptVec v) {
  SweptBox end = leg.end, target = leg.target;
  double x = v.x == target.x - end.x ? target.x : end.x + v.x;
  double y = v.y == target.y - end.y ? target.y : end.y + v.y;
  SweptPlan plan = {end, v, swept_at(end, x, y)};
  return plan;
}

// [slideTo]
// Every loop of legs ends after this many, and a few for each solid.
enum { SWEPT_MOST_LEGS = 32 };

// A slide that is under way: its latest leg, and how many it has had.
typedef struct SweptSlide {
  SweptLeg leg;
  int legs;
  SweptFaces on;
} SweptSlide;

static inline void swept_start_slide(
    SweptSlide *slide, SweptPlan plan, const SweptBox *solids, int count) {
  slide->leg = swept_sweep_leg(plan, solids, count);
  slide->legs = 1;
  slide->on.count = 0;
}

// Goes on to the next leg, and says whether there is one.
static inline bool swept_slide_on(
    SweptSlide *slide, const SweptBox *solids, int count) {
  if (slide->leg.time >= 1 || slide->legs >= SWEPT_MOST_LEGS + count)
    return false;
  SweptVec along = swept_slide_off(slide->leg, &slide->on);
  if (along.x == 0 && along.y == 0) return false;
  slide->leg = swept_sweep_leg(swept_aim(slide->leg, along), solids, count);
  slide->legs++;
  return true;
}

// Adds the legs of a slide, for a box that starts free.
static inline void swept_slide_to(
    SweptMove *move, SweptPlan plan, const SweptBox *solids, int count) {
  SweptSlide slide;
  swept_start_slide(&slide, plan, solids, count);
  do swept_add_leg(move, slide.leg);
  while (swept_slide_on(&slide, solids, count));
}
// [end]

// How a box that starts inside a solid gets out.

// [straightOut]
// `box`, moved along a face's normal until it rests on that face.
static inline SweptBox swept_straight_out(
    SweptBox box, SweptBox solid, SweptVec normal) {
  if (!swept_is_slanted(normal)) return swept_on_face(box, solid, normal);
  SweptVec out = {0, -swept_facing(solid).y * swept_slant_gap(box, solid, 0)};
  double x = box.x - swept_slide_along(out, normal).x;
  return swept_on_face(swept_at(box, x, box.y), solid, normal);
}

// [placesBeside]
static const SweptVec SWEPT_SIDES[4] = {{0, -1}, {-1, 0}, {1, 0}, {0, 1}};

// Fills in where `box` would be just clear of `solid`, by each of its faces,
// and gives how many places that is.
static inline int swept_places_beside(
    SweptBox box, SweptBox solid, SweptBox places[6]) {
  for (int i = 0; i < 4; i++)
    places[i] = swept_on_face(box, solid, SWEPT_SIDES[i]);
  if (!solid.cut_corner) return 4;
  // A slant can be left along y or along x.
  SweptVec normal = swept_slant_normal(solid);
  double across = swept_slant_gap(box, solid, 0) * solid.w / solid.h;
  places[4] = swept_on_face(box, solid, normal);
  places[5] = swept_shifted(box, swept_vec(-swept_facing(solid).x * across, 0));
  return 6;
}

// [placesBeyond]
// Whether `solid` is within `w + h` of a buried box. No other has a say.
static inline bool swept_is_in_range(SweptBox buried, SweptBox solid) {
  double range = buried.w + buried.h;
  return swept_reaches(swept_shifted(buried, swept_vec(-range, -range)),
                       swept_shifted(buried, swept_vec(range, range)), solid);
}

// Fills in the next place in each direction at which `box` lines up with a
// side, and gives how many there are.
static inline int swept_places_beyond(
    SweptBox buried, SweptBox box, const SweptBox *solids, int count,
    SweptBox places[4]) {
  int filled = 0;
  for (int direction = 0; direction < 4; direction++) {
    SweptVec way = SWEPT_SIDES[direction];
    SweptBox next = box;
    bool found = false;
    for (int i = 0; i < count; i++) {
      if (!swept_is_in_range(buried, solids[i])) continue;
      for (int side = 0; side < 4; side++) {
        SweptBox place = swept_on_face(box, solids[i], SWEPT_SIDES[side]);
        if (swept_dot(swept_way(box, place), way) <= swept_slack_of(box))
          continue;
        if (!found || swept_dot(swept_way(place, next), way) > 0) next = place;
        found = true;
      }
    }
    if (found) places[filled++] = next;
  }
  return filled;
}

// [nearer]
// Whether `a` is nearer to `box` than `b` is. Ties go up, then left.
static inline bool swept_nearer(SweptBox box, SweptBox a, SweptBox b) {
  double slack = swept_slack_of(box);
  double further =
      swept_gap(swept_distance(box, a), swept_distance(box, b), slack);
  if (further != 0) return further > 0;
  if (swept_gap(a.y, b.y, slack) != 0) return a.y < b.y;
  return a.x < b.x;
}

// [inTheWay]
// Where a buried box has yet to try its corner.
typedef struct SweptPlaces {
  SweptVec at[SWEPT_MAX_PLACES];
  int count;
} SweptPlaces;

static inline void swept_add_places(
    SweptBox box, SweptBox place, const SweptBox *next, int count,
    SweptPlaces *waiting);

// Adds to `waiting` the places that are just clear of `solid`.
static inline void swept_go_round(
    SweptBox box, SweptBox place, SweptBox solid, SweptPlaces *waiting) {
  SweptBox beside[6];
  int filled = swept_places_beside(place, solid, beside);
  swept_add_places(box, place, beside, filled, waiting);
}

// Whether any solids keep a buried box from going straight to `place`.
// The ways round them are added to `waiting`.
static inline bool swept_in_the_way(
    SweptBox box, SweptBox place, const SweptBox *solids, int count,
    SweptPlaces *waiting) {
  // Leaving the deepest solids first takes the search furthest.
  int waited = waiting->count;
  bool found = false;
  double depth = 0;
  for (int i = 0; i < count; i++) {
    if (solids[i].one_way || !swept_is_inside(place, solids[i])) continue;
    double its = -swept_widest(swept_gaps_to(place, solids[i], 0));
    double deeper = swept_gap(depth, its, swept_slack_of(box));
    depth = swept_max(depth, its);
    if (deeper < 0) continue;
    // A deeper solid takes back what the shallower ones added.
    if (deeper > 0) waiting->count = waited;
    swept_go_round(box, place, solids[i], waiting);
    found = true;
  }
  if (found) return true;

  // A centre that starts in the open stays there, so no wall is jumped.
  double size = 4 * swept_slack_of(box);
  SweptBox centre = swept_box(box.x + (box.w - size) * 0.5,
                              box.y + (box.h - size) * 0.5, size, size);
  bool in_the_open = !swept_is_buried(centre, solids, count);
  SweptVec v = swept_way(box, place);
  for (int i = 0; i < count; i++) {
    bool jumps =
        in_the_open && !solids[i].one_way &&
        swept_hit_on(centre, v, swept_shifted(centre, v), &solids[i]).other;
    if (!jumps && !swept_gets_into(box, v, place, solids[i])) continue;
    swept_go_round(box, place, solids[i], waiting);
    found = true;
  }
  return found;
}

// [isWorthTrying]
// Whether `next` leads on outwards from `place`, to somewhere new in range.
static inline bool swept_is_worth_trying(
    SweptBox box, SweptBox place, SweptBox next, const SweptPlaces *waiting) {
  double slack = swept_slack_of(box);
  double to_next = swept_distance(box, next);
  if (!(swept_gap(box.w + box.h, to_next, slack) <= 0)) return false;
  if (swept_gap(place.x, swept_between(place.x, box.x, next.x), slack) != 0)
    return false;
  if (swept_gap(place.y, swept_between(place.y, box.y, next.y), slack) != 0)
    return false;
  if (swept_distance(place, next) <= slack) return false;
  for (int i = 0; i < waiting->count; i++) {
    SweptVec way = swept_towards(waiting->at[i], swept_vec(next.x, next.y));
    if (swept_length(way) <= slack) return false;
  }
  return true;
}

// Adds to `waiting` those of `next` that are worth trying.
static inline void swept_add_places(
    SweptBox box, SweptBox place, const SweptBox *next, int count,
    SweptPlaces *waiting) {
  for (int i = 0; i < count; i++) {
    if (!swept_is_worth_trying(box, place, next[i], waiting)) continue;
    if (swept_need(waiting->count < SWEPT_MAX_PLACES, "raise SWEPT_MAX_PLACES"))
      waiting->at[waiting->count++] = swept_vec(next[i].x, next[i].y);
  }
}

// [firstPlaces]
// Where the search starts: at the box, and on each slant that it is under.
static inline void swept_first_places(
    SweptBox box, const SweptBox *solids, int count, SweptPlaces *places) {
  places->at[0] = swept_vec(box.x, box.y);
  places->count = 1;
  for (int i = 0; i < count; i++) {
    SweptBox ramp = solids[i];
    if (!ramp.cut_corner || !swept_is_inside(box, ramp)) continue;
    SweptBox out = swept_straight_out(box, ramp, swept_slant_normal(ramp));
    swept_add_places(box, box, &out, 1, places);
    // If a solid is there, the way out may be where the slant meets it.
    for (int j = 0; j < count; j++) {
      if (!swept_is_in_range(box, solids[j])) continue;
      if (!swept_reaches(out, out, solids[j])) continue;
      for (int side = 0; side < 4; side++) {
        SweptBox flush = swept_on_face(box, solids[j], SWEPT_SIDES[side]);
        SweptBox beside[6];
        int filled = swept_places_beside(flush, ramp, beside);
        swept_add_places(box, box, beside, filled, places);
      }
    }
  }
}

// [getOut]
// Takes the place that is nearest to `box` out of `waiting`.
static inline SweptBox swept_take_nearest(SweptBox box, SweptPlaces *waiting) {
  int best = 0;
  SweptBox place = swept_at(box, waiting->at[0].x, waiting->at[0].y);
  for (int i = 1; i < waiting->count; i++) {
    SweptBox other = swept_at(box, waiting->at[i].x, waiting->at[i].y);
    if (!swept_nearer(box, other, place)) continue;
    place = other;
    best = i;
  }
  waiting->count--;
  for (int i = best; i < waiting->count; i++)
    waiting->at[i] = waiting->at[i + 1];
  return place;
}

// Whether a buried box can get to a free place within `w + h`.
// If so, `out` is set to the nearest.
static inline bool swept_get_out(
    SweptBox box, const SweptBox *solids, int count, SweptBox *out) {
  SweptPlaces waiting;
  swept_first_places(box, solids, count, &waiting);
  // The limit keeps the work in step with the number of solids.
  for (int tries = 0; tries < 1024 && waiting.count > 0; tries++) {
    SweptBox place = swept_take_nearest(box, &waiting);
    if (!swept_in_the_way(box, place, solids, count, &waiting)) {
      *out = place;
      return true;
    }
    // A free place that cannot be reached may have a neighbour that can.
    if (swept_is_buried(place, solids, count)) continue;
    SweptBox beyond[4];
    int filled = swept_places_beyond(box, place, solids, count, beyond);
    swept_add_places(box, place, beyond, filled, &waiting);
  }
  return false;
}

// [freed]
// Puts `box` where it starts its move from. False if it is stuck.
static inline bool swept_freed(
    SweptBox *box, const SweptBox *solids, int count) {
  if (!swept_is_buried(*box, solids, count)) return true;
  return swept_get_out(*box, solids, count, box);
}
// [end]

// swept_move: what a game calls once a frame.

// [moveOf]
// A move of `box` that has no legs yet.
static inline SweptMove swept_move_of(SweptBox box) {
  SweptMove move;
  memset(&move, 0, sizeof move);
  move.position = swept_vec(box.x, box.y);
  move.size = swept_vec(box.w, box.h);
  return move;
}

static inline void swept_add_leg(SweptMove *move, SweptLeg leg) {
  move->position = swept_vec(leg.end.x, leg.end.y);
  if (move->leg_count == 0) move->path[0] = swept_vec(leg.from.x, leg.from.y);
  move->leg_count++;
  if (move->leg_count <= SWEPT_MAX_LEGS)
    move->path[move->leg_count] = move->position;
  // A leg's time is a fraction of what was left of the move.
  move->time += (1 - move->time) * leg.time;
  move->last_hit = leg.hits.first.other;
  if (leg.cleared) return;
  SWEPT_EACH(hit, leg.hits) {
    SweptContact contact = swept_contact_of(hit, move->time, leg.end);
    if (move->contact_count == SWEPT_MAX_CONTACTS) move->contacts_left_out++;
    else move->contacts[move->contact_count++] = contact;
  }
}

// [slide]
// Moves a free box by `v`, sliding along whatever it hits.
static inline SweptMove swept_slide(
    SweptBox box, SweptVec v, const SweptBox *solids, int count) {
  SweptMove move = swept_move_of(box);
  if (!swept_check(box, v, solids, count)) return move;
  swept_slide_to(&move, swept_plan_by(box, v), solids, count);
  return move;
}

// [move]
// Moves `box` by `v`, which is velocity * dt. Call this once a frame.
static inline SweptMove swept_move(
    SweptBox box, SweptVec v, const SweptBox *solids, int count) {
  SweptMove move = swept_move_of(box);
  if (!swept_check(box, v, solids, count)) return move;
  move.stuck = !swept_freed(&box, solids, count);
  if (move.stuck) return move;
  swept_slide_to(&move, swept_plan_by(box, v), solids, count);
  return move;
}
// [end]

// Rays, for bullets and lines of sight.

// [raySlab]
// swept_slab, except that a still point on the very edge is inside.
static inline SweptSpan swept_ray_slab(double to_min, double to_max, double v) {
  SweptSpan always = {-INFINITY, INFINITY};
  if (v == 0 && to_min <= 0 && to_max >= 0) return always;
  return swept_slab(to_min, to_max, v);
}

// [rayOn]
// How a point meets one solid. Here a graze counts: a ray has no width, and
// would slip down a seam, or between two tiles that meet at a corner.
static inline SweptSolidHit swept_ray_on(
    SweptBox point, SweptVec v, const SweptBox *solid) {
  SweptGaps gaps = swept_gaps_to(point, *solid, swept_slack_of(point));
  SweptSpan x = swept_ray_slab(gaps.left, -gaps.right, v.x);
  SweptSpan y = swept_ray_slab(gaps.top, -gaps.bottom, v.y);
  double closing = swept_slant_closing(v, *solid);
  SweptSpan slant = swept_ray_slab(gaps.slant, INFINITY, closing);
  SweptSweep swept = swept_both_slabs(x, y, v);
  double time = swept_max(swept.time, slant.entry);
  double exit = swept_min(swept.exit, slant.exit);
  // With an exit at 0, the ray is only leaving.
  if (time < 0 || time == INFINITY || exit <= 0) return SWEPT_MISS;
  double speed = fabs(v.x) + fabs(v.y);
  double slack = swept_slack_of(point) +
                 swept_slack_of(swept_at(point, solid->x, solid->y));
  if (swept_gap(time, swept_min(exit, 1), slack / speed) < 0) return SWEPT_MISS;

  SweptVec normal = swept.normal;
  if (slant.entry >= swept.time) normal = swept_slant_normal(*solid);
  else if (swept.corner && !swept_blocks_from(*solid, normal))
    normal = v.x > 0 ? SWEPT_LEFT : SWEPT_RIGHT;
  if (!swept_blocks_from(*solid, normal)) return SWEPT_MISS;
  double rank = swept_rank_of(normal, swept.corner);
  SweptSolidHit hit = {swept_min(time, 1), normal, rank, solid};
  return hit;
}

// [raycast]
// The first solid on the line from `p` to `p + v`. `other` is NULL if none is.
static inline SweptContact swept_raycast(
    SweptVec p, SweptVec v, const SweptBox *solids, int count) {
  SweptContact none = {0, {0, 0}, NULL, {0, 0}};
  if (!swept_check_line(p.x, p.y, v) || !swept_check_solids(solids, count))
    return none;
  SweptBox point = swept_box(p.x, p.y, 0, 0);
  SweptSolidHit first = SWEPT_MISS;
  for (int i = 0; i < count; i++) {
    SweptSolidHit hit = swept_ray_on(point, v, &solids[i]);
    if (hit.other && (!first.other || swept_sooner(hit, first))) first = hit;
  }
  if (!first.other) return none;
  SweptBox there = swept_box_ahead(point, v, first.time);
  SweptBox end = swept_on_face(there, *first.other, first.normal);
  return swept_contact_of(first, first.time, end);
}
// [end]

// Floors: the faces that a walker can stand on.

// [Gait]
// How a character walks. Leave at 0 what you do not need.
typedef struct SweptGait {
  double step;  // On a floor, it climbs a ledge this high, if there is room.
  double snap;  // On a floor, it goes down a drop this high, as on stairs.
  double nudge; // A head that clips a corner by this much is shifted past it.
  // A floor rises at most this much for each unit across. 0 stands for 1,
  // which is 45 degrees. To stand on level floors alone, give DBL_MIN.
  double steepest;
} SweptGait;
// [end]

static inline bool swept_check_gait(SweptGait gait) {
  return swept_need(isfinite(gait.step + gait.snap + gait.nudge) &&
                        gait.step >= 0 && gait.snap >= 0 && gait.nudge >= 0,
                    "step, snap and nudge must be finite, and 0 or more") &&
         swept_need(gait.steepest >= 0, "steepest must be 0 or more");
}

// [isFloor]
// Whether a face with this normal is flat enough to stand on.
static inline bool swept_is_floor(SweptVec normal, double steepest) {
  if (normal.y >= 0) return false;
  // A ramp that is 45 degrees but for rounding is 45 degrees.
  double slope = fabs(normal.x / normal.y);
  return swept_gap(slope, steepest, slope / 4096) >= 0;
}

// [floorsUnder]
// The faces that hold `box` up, if it stands.
static inline SweptHits swept_floors_under(
    SweptBox box, const SweptBox *solids, int count, double steepest) {
  SweptHits hits = swept_hits_at(box, SWEPT_DOWN, 0, solids, count);
  if (!hits.first.other) return hits;
  SWEPT_EACH(hit, hits) {
    if (swept_is_floor(hit.normal, steepest)) return hits;
  }
  // Steep faces hold it too, if it can fall no further.
  SweptMove fall = swept_move_of(box);
  swept_slide_to(&fall, swept_plan_by(box, swept_vec(0, box.h)), solids, count);
  double drop = swept_gap(box.y, fall.position.y, 2 * swept_slack_of(box));
  return drop == 0 ? hits : SWEPT_NONE;
}
// [end]

// The short legs that get a walker past an edge. Each of them is swept.

// [detour]
// A leg from `box` to `end` that takes none of the move's time.
static inline SweptLeg swept_detour(SweptBox box, SweptBox end) {
  SweptLeg leg = {box, swept_way(box, end), end, end, 0, SWEPT_NONE, false};
  return leg;
}

// [getPast]
// Whether `box` can get to a place towards `side`, within `reach`, from which
// the face with this normal does not block. If so, `out` is the nearest.
static inline bool swept_get_past(
    SweptBox box, SweptVec normal, SweptVec side, double reach,
    const SweptBox *solids, int count, double steepest, SweptBox *out) {
  if (reach == 0) return false;
  double slack = swept_slack_of(box);
  SweptVec onward = {-normal.x, -normal.y};
  SweptBox place = box;
  while (true) {
    const SweptBox *wall = NULL;
    for (int i = 0; i < count; i++) {
      SweptSolidHit hit = swept_touch_at(place, onward, 0, &solids[i]);
      if (hit.other && !swept_is_floor(hit.normal, steepest)) wall = hit.other;
    }
    if (!wall) break;
    SweptBox next = side.y < 0 ? swept_on_top(place, *wall)
                               : swept_on_face(place, *wall, side);
    if (swept_dot(swept_way(place, next), side) <= slack) return false;
    if (swept_gap(reach, swept_distance(box, next), slack) > 0) return false;
    place = next;
  }
  // At a bare corner there was no wall to get past.
  if (place.x == box.x && place.y == box.y) return false;
  *out = place;
  return swept_sweep_leg(swept_plan_to(box, place), solids, count).time == 1;
}

// [pastCorner]
// Whether `leg` can get round the corner that it hit, never against `v`.
// If so, `rest` starts at the nearer side.
static inline bool swept_past_corner(
    SweptLeg leg, SweptVec v, const SweptBox *solids, int count,
    SweptGait gait, SweptPlan *rest) {
  SweptBox end = leg.end, target = leg.target, best = end, place = end;
  SweptVec normal = leg.hits.first.normal;
  double to_best = INFINITY;
  for (int sign = -1; sign <= 1; sign += 2) {
    SweptVec side = {sign * fabs(normal.y), sign * fabs(normal.x)};
    if (swept_dot(side, v) < 0) continue;
    if (!swept_get_past(end, normal, side, gait.nudge, solids, count,
                        gait.steepest, &place))
      continue;
    double to_place = swept_distance(end, place);
    if (swept_gap(to_place, to_best, swept_slack_of(end)) <= 0) continue;
    best = place;
    to_best = to_place;
  }
  if (to_best == INFINITY) return false;
  // The rest of the move must not lead back behind the corner.
  if ((target.x - best.x) * (best.x - end.x) < 0) target.x = best.x;
  if ((target.y - best.y) * (best.y - end.y) < 0) target.y = best.y;
  *rest = swept_plan_to(best, target);
  return true;
}

// [nextFloor]
// Whether there is a floor between `step` above `box` and `snap` below it.
// If so, `out` is the leg to it.
static inline bool swept_next_floor(
    SweptBox box, const SweptBox *solids, int count, SweptGait gait,
    SweptLeg *out) {
  if (gait.step == 0 && gait.snap == 0) return false;
  // It looks from above, since a one-way ledge has no side to step up from.
  SweptVec up = {0, -gait.step};
  SweptBox top = swept_sweep_leg(swept_plan_by(box, up), solids, count).end;
  SweptBox bottom = swept_at(box, box.x, box.y + gait.snap);
  SweptLeg leg = swept_sweep_leg(swept_plan_to(top, bottom), solids, count);
  if (swept_gap(box.y, leg.end.y, swept_slack_of(box)) == 0) return false;
  SWEPT_EACH(hit, leg.hits) {
    if (!swept_is_floor(hit.normal, gait.steepest)) continue;
    *out = swept_detour(box, leg.end);
    out->hits = leg.hits;
    return true;
  }
  return false;
}

// [settle]
// Whether `box` needs a leg, `out`, to set it flush on a floor.
static inline bool swept_settle(
    SweptBox box, const SweptBox *solids, int count, SweptGait gait,
    SweptLeg *out) {
  SweptHits floors = swept_floors_under(box, solids, count, gait.steepest);
  if (!floors.first.other)
    return swept_next_floor(box, solids, count, gait, out);
  // Left alone, a frame's rounding would add to the last one's.
  SweptBox end = swept_stop_at(box, SWEPT_DOWN, box, floors, solids, count);
  *out = swept_detour(box, end);
  return end.y != box.y;
}
// [end]

// Walking along floors, one straight piece at a time.

// [Stretch]
// A straight piece of floor.
typedef struct SweptStretch {
  double drop;           // How far it drops for each unit on.
  double stop;           // The x where it ends.
  const SweptBox *floor; // NULL if there is no such piece.
} SweptStretch;

// [stretchOn]
// The piece of `solid` that `box` would walk on next. `way` is -1 or 1.
static inline SweptStretch swept_stretch_on(
    SweptBox box, double way, const SweptBox *solid, double steepest) {
  SweptStretch none = {0, 0, NULL};
  // Down and a hair onward: a floor that starts here counts, one that ends not.
  SweptSolidHit hit = swept_touch_at(box, swept_vec(way / 65536, 1), 0, solid);
  if (!hit.other || hit.normal.y >= 0) return none;
  double left = swept_before(solid->x, box.w);
  double right = solid->x + solid->w;
  SweptStretch stretch = {0, way > 0 ? right : left, solid};
  if (solid->cut_corner && swept_facing(*solid).y < 0) {
    double downhill = swept_facing(*solid).x;
    double peak = downhill < 0 ? swept_before(right, box.w) : solid->x;
    bool peak_is_ahead = swept_gap(box.x, peak, swept_slack_of(box)) * way > 0;
    if (peak_is_ahead) stretch.stop = peak;
    // Once its corner is over the peak, the box lies level.
    if (hit.normal.x != 0 && (peak_is_ahead || way == downhill)) {
      if (!swept_is_floor(hit.normal, steepest)) return none;
      stretch.drop = way * downhill * solid->h / solid->w;
    }
  }
  return stretch;
}

// [stretchAhead]
// Of the floors ahead, the one that rises most. The others run into it.
static inline SweptStretch swept_stretch_ahead(
    SweptBox box, double x, const SweptBox *solids, int count,
    double steepest) {
  SweptStretch best = {0, 0, NULL};
  double way = x > box.x ? 1 : -1;
  for (int i = 0; i < count; i++) {
    SweptStretch stretch = swept_stretch_on(box, way, &solids[i], steepest);
    if (!stretch.floor) continue;
    if (!best.floor || stretch.drop < best.drop) best = stretch;
  }
  return best;
}

// [stride]
// The leg towards `x` along a stretch. With none, it goes on level.
static inline SweptLeg swept_stride(
    SweptBox box, double x, SweptStretch stretch,
    const SweptBox *solids, int count) {
  SweptBox to = swept_at(box, x, box.y);
  if (stretch.floor) {
    double slack = swept_slack_of(box) / (1 + fabs(stretch.drop));
    bool ends_first = swept_gap(stretch.stop, x, slack) * (x - box.x) > 0;
    if (ends_first) to.x = stretch.stop;
    if (stretch.drop != 0) to = swept_on_top(to, *stretch.floor);
  }
  double across = to.x - box.x;
  SweptPlan plan = {box, {across, fabs(across) * stretch.drop}, to};
  SweptLeg leg = swept_sweep_leg(plan, solids, count);
  // On a floor only x counts, so it is x that tells the time.
  leg.target = swept_at(box, x, leg.end.y);
  leg.time = leg.time * across / (x - box.x);
  return leg;
}

// [walkAlong]
// Takes a move that ends on a floor on to `x`, or to a wall.
static inline void swept_walk_along(
    SweptMove *move, double x, const SweptBox *solids, int count,
    SweptGait gait) {
  SweptBox box = swept_end_of(move);
  double steepest = gait.steepest;
  if (box.x == x) return;
  SweptStretch stretch = {0, 0, NULL};
  SweptLeg leg = swept_detour(box, box);
  while (leg.time != 1 && move->leg_count < SWEPT_MOST_LEGS + 8 * count) {
    stretch = swept_stretch_ahead(box, x, solids, count, steepest);
    if (stretch.floor || !swept_next_floor(box, solids, count, gait, &leg))
      leg = swept_stride(box, x, stretch, solids, count);
    box = leg.end;

    SweptSolidHit wall = SWEPT_MISS;
    SWEPT_EACH(hit, leg.hits) {
      if (!swept_is_floor(hit.normal, steepest)) wall = hit;
    }
    SweptBox above = box;
    if (wall.other && wall.normal.y == 0)
      leg.cleared = swept_get_past(box, wall.normal, SWEPT_UP, gait.step,
                                   solids, count, steepest, &above);
    swept_add_leg(move, leg);
    if (!wall.other) continue;
    if (!leg.cleared || leg.time == 1) break;
    swept_add_leg(move, swept_detour(box, above));
    box = above;
  }
  // Most walks end flush on a floor, and short of its end.
  if (leg.time == 1 && stretch.floor &&
      swept_on_top(box, *stretch.floor).y == box.y &&
      swept_gap(box.x, stretch.stop, swept_slack_of(box)) != 0)
    return;
  if (swept_settle(box, solids, count, gait, &leg)) swept_add_leg(move, leg);
}
// [end]

// swept_walk: swept_move, with what a player expects of a character.

// [land]
// Goes on from a leg that met a floor. True if `rest` is left for the air.
static inline bool swept_land(
    SweptMove *move, SweptLeg leg, const SweptBox *solids, int count,
    double steepest, SweptPlan *rest) {
  SweptBox end = leg.end, target = leg.target;
  if (target.x == end.x) return false;
  SweptStretch stretch =
      swept_stretch_ahead(end, target.x, solids, count, steepest);
  SweptLeg next = swept_stride(end, target.x, stretch, solids, count);
  // At the very foot of a ramp that it cannot get onto, it falls on.
  if (next.time == 0 &&
      !swept_floors_under(end, solids, count, steepest).first.other) {
    *rest = swept_plan_to(end, swept_at(end, end.x, target.y));
    return true;
  }
  if (leg.v.y >= 0) {
    SweptGait gait = {0, 0, 0, steepest};
    swept_walk_along(move, target.x, solids, count, gait);
    return false;
  }
  // A ramp can lift a jump higher than it was headed. Nothing pulls it down.
  swept_add_leg(move, next);
  target.y = swept_min(next.end.y, target.y);
  SWEPT_EACH(hit, next.hits) {
    if (!swept_is_floor(hit.normal, steepest)) target.x = next.end.x;
  }
  *rest = swept_plan_to(next.end, target);
  return true;
}

// [fly]
// Slides through the air, up to the first hit that a walker takes in its own
// way. True if it leaves more to do in `plan`.
static inline bool swept_fly(
    SweptMove *move, SweptPlan *plan, SweptVec v,
    const SweptBox *solids, int count, SweptGait gait) {
  SweptSlide slide;
  swept_start_slide(&slide, *plan, solids, count);
  do {
    SweptLeg leg = slide.leg;
    bool nudged = leg.hits.first.normal.y == 1 &&
                  swept_past_corner(leg, v, solids, count, gait, plan);
    // A fall that goes on down the slope just met is no second contact.
    bool again = leg.hits.first.other == leg.hits.last &&
                 leg.hits.last == move->last_hit;
    leg.cleared = nudged || (again && leg.time == 0);
    swept_add_leg(move, leg);
    if (leg.time == 1) return false;
    if (nudged) {
      swept_add_leg(move, swept_detour(leg.end, plan->from));
      return true;
    }
    SWEPT_EACH(hit, leg.hits) {
      if (swept_is_floor(hit.normal, gait.steepest))
        return swept_land(move, leg, solids, count, gait.steepest, plan);
    }
    // A steep slope is a wall to what pushes at it. Only a fall slides on it.
    SWEPT_EACH(hit, leg.hits) {
      if (hit.normal.y >= 0 || leg.v.x * hit.normal.x >= 0) continue;
      leg.target.x = leg.end.x;
      *plan = swept_plan_to(leg.end, leg.target);
      return true;
    }
  } while (swept_slide_on(&slide, solids, count));
  return false;
}

// [walkTo]
// Adds the legs of a walk, for a box that starts free.
static inline void swept_walk_to(
    SweptMove *move, SweptPlan plan, const SweptBox *solids, int count,
    SweptGait gait) {
  SweptVec v = plan.v;
  SweptLeg leg = swept_detour(plan.from, plan.from);
  if (v.y >= 0)
    leg.hits = swept_floors_under(leg.end, solids, count, gait.steepest);
  if (leg.hits.first.other) {
    // As in swept_move, a floor that it is pressed against gives a contact.
    leg.cleared = v.y == 0;
    swept_add_leg(move, leg);
    swept_walk_along(move, plan.target.x, solids, count, gait);
    return;
  }
  double slack = swept_slack_of(plan.from);
  while (move->leg_count < SWEPT_MOST_LEGS + 8 * count) {
    SweptPlan rest = plan;
    if (!swept_fly(move, &rest, v, solids, count, gait)) break;
    // It is wedged if it cannot even go straight up or down.
    if (plan.v.x == 0 && swept_distance(plan.from, rest.from) <= slack) break;
    plan = rest;
  }
}

// [floorOf]
// The flattest face that `box` stands on, as a contact at the move's end.
static inline SweptContact swept_floor_of(
    SweptBox box, const SweptBox *solids, int count, double steepest) {
  SweptContact best = swept_contact_of(SWEPT_MISS, 1, box);
  SweptHits floors = swept_floors_under(box, solids, count, steepest);
  SWEPT_EACH(hit, floors) {
    if (!best.other || hit.normal.y <= best.normal.y - 1.0 / 65536)
      best = swept_contact_of(hit, 1, box);
  }
  return best;
}

// [walk]
// Moves a character by `v`. On a floor it keeps all of `v.x`, up or down.
static inline SweptMove swept_walk(
    SweptBox box, SweptVec v, const SweptBox *solids, int count,
    SweptGait gait) {
  SweptMove move = swept_move_of(box);
  if (!swept_check(box, v, solids, count) || !swept_check_gait(gait))
    return move;
  if (gait.steepest == 0) gait.steepest = 1;
  move.stuck = !swept_freed(&box, solids, count);
  if (!move.stuck)
    swept_walk_to(&move, swept_plan_by(box, v), solids, count, gait);
  box = swept_end_of(&move);
  move.floor = swept_floor_of(box, solids, count, gait.steepest);
  return move;
}
// [end]

// swept_carry: what a moving platform does to a box.

// [Lift]
// A solid before its move by `v`, and after it.
typedef struct SweptLift {
  SweptBox from, to;
  SweptVec v;
} SweptLift;

// `solid` as a lift that moves by `v`.
static inline SweptLift swept_lift_of(SweptBox solid, SweptVec v) {
  SweptLift lift = {solid, swept_shifted(solid, v), v};
  return lift;
}

// [rideTo]
// Where a rider is headed if it goes `across`. Any other box stays put.
static inline SweptBox swept_ride_to(
    SweptBox box, SweptLift lift, double across) {
  SweptVec v = lift.v;
  if ((v.x == 0 && v.y == 0) || !swept_stands_on(box, lift.from)) return box;
  SweptBox along = swept_at(box, box.x + across, box.y);
  if (v.y == 0 && across == v.x) return along;
  // Its y comes from the new top, so that rounding cannot sink it.
  return swept_on_top(along, lift.to);
}

// [caughtBy]
// The face of `lift` that `box` would be more than `depth` behind at `end`.
static inline SweptSolidHit swept_caught_by(
    SweptBox box, SweptBox end, const SweptLift *lift, double depth) {
  // Seen from the lift, the box moves by the difference of their moves.
  SweptVec v = swept_towards(lift->v, swept_way(box, end));
  SweptBox to = swept_shifted(box, v);
  SweptSolidHit hit = swept_hit_on(box, v, to, &lift->from);
  // A flat face that is moving away pushes nothing.
  if (!hit.other) return SWEPT_MISS;
  if (!swept_is_slanted(hit.normal) && swept_dot(lift->v, hit.normal) <= 0)
    return SWEPT_MISS;
  // It must get inside, or end on that face. A skim past a corner is neither.
  SweptSolidHit at_end = swept_touch_at(box, v, 1, &lift->from);
  bool ends_on_it = at_end.other && at_end.rank == hit.rank;
  if (!ends_on_it && !swept_gets_into(box, v, to, lift->from))
    return SWEPT_MISS;
  SweptBox flush = swept_on_face(end, lift->to, hit.normal);
  if (swept_dot(swept_way(end, flush), hit.normal) <= depth) return SWEPT_MISS;
  hit.other = &lift->to;
  return hit;
}

// [pushed]
// `target`, pushed ahead of each face that would catch the box.
static inline SweptBox swept_pushed(
    SweptBox box, SweptBox target, const SweptLift *lifts, int lift_count) {
  for (int push = 0; push < lift_count; push++) {
    SweptSolidHit first = SWEPT_MISS;
    for (int i = 0; i < lift_count; i++) {
      SweptSolidHit hit = swept_caught_by(box, target, &lifts[i], 0);
      if (!hit.other) continue;
      // A corner comes after every face, since it may be only a seam.
      // Times that differ only by rounding go by rank, and then by the list.
      hit.time += hit.rank >= 2 ? 2 : hit.rank / 1024;
      if (!first.other || hit.time < first.time - 1.0 / 4096) first = hit;
    }
    if (!first.other) break;
    target = swept_straight_out(target, *first.other, first.normal);
  }
  return target;
}

// [shove]
// Sweeps a box towards `target`, or wherever the lifts push it from there.
static inline SweptMove swept_shove(
    SweptBox box, SweptBox target, const SweptLift *lifts, int lift_count,
    const SweptBox *solids, int count) {
  SweptMove move = swept_move_of(box);
  SweptBox goal = swept_pushed(box, target, lifts, lift_count);
  bool moves = goal.x != box.x || goal.y != box.y;
  SweptBox start = box;
  if (moves && swept_freed(&start, solids, count)) {
    swept_slide_to(&move, swept_plan_to(start, goal), solids, count);
    // Held by a wall, it can still ride up a slope that slides in under it.
    for (int i = 0; i < lift_count; i++) {
      SweptBox end = swept_end_of(&move);
      SweptSolidHit hit =
          swept_caught_by(box, end, &lifts[i], swept_slack_of(end));
      if (!hit.other || !swept_is_slanted(hit.normal)) continue;
      SweptBox above = swept_on_face(end, lifts[i].to, hit.normal);
      swept_slide_to(&move, swept_plan_to(end, above), solids, count);
    }
  }
  SweptBox end = swept_end_of(&move);
  for (int i = 0; i < lift_count; i++) {
    if (lifts[i].to.one_way) continue;
    if (swept_is_inside(end, lifts[i].to) ||
        swept_caught_by(box, end, &lifts[i], swept_slack_of(end)).other)
      move.crushed = true;
  }
  return move;
}
// [end]

static inline bool swept_check_lift(
    const SweptBox *lift, const SweptBox *solids, int count) {
  for (int i = 0; i < count; i++) {
    if (!swept_need(&solids[i] != lift,
                    "solids must leave the lift out: put it last, and give "
                    "swept_carry a count of one less"))
      return false;
  }
  return swept_need(lift != NULL, "the lift is NULL") &&
         swept_check_solid(lift);
}

// [carry]
// Takes `box` along with a lift that is about to move by `v`, or pushes it.
// Call this for each actor, and then move the lift. `solids` leaves it out.
static inline SweptMove swept_carry(
    SweptBox box, const SweptBox *lift, SweptVec v,
    const SweptBox *solids, int count) {
  if (!swept_check(box, v, solids, count) ||
      !swept_check_lift(lift, solids, count))
    return swept_move_of(box);
  SweptLift moving = swept_lift_of(*lift, v);
  SweptBox target = swept_ride_to(box, moving, v.x);
  return swept_shove(box, target, &moving, 1, solids, count);
}
// [end]

// A circle against a box is its centre against the box grown by the radius,
// with round corners.

static const SweptHit SWEPT_NO_HIT = {false, 0, {0, 0}, {0, 0}};

static inline SweptHit swept_hit(double time, SweptVec normal, SweptVec p) {
  SweptHit hit = {true, time, normal, p};
  return hit;
}

static inline SweptVec swept_centre(SweptCircle circle) {
  return swept_vec(circle.x, circle.y);
}

// [unit]
// `v` at length 1. A vector too short to have a direction points up.
static inline SweptVec swept_unit(SweptVec v) {
  double length = swept_length(v);
  if (length == 0) return swept_vec(0, -1);
  return swept_vec(v.x / length, v.y / length);
}

// [nearestPoint]
// The point of `box` that is nearest to `p`.
static inline SweptVec swept_nearest_point(SweptVec p, SweptBox box) {
  return swept_vec(swept_between(p.x, box.x, box.x + box.w),
                   swept_between(p.y, box.y, box.y + box.h));
}

// The way from that point to `p`.
static inline SweptVec swept_away(SweptVec p, SweptBox box) {
  return swept_towards(swept_nearest_point(p, box), p);
}

// [isWithin]
// Whether `p` is less than `r` from `box`.
static inline bool swept_is_within(SweptVec p, double r, SweptBox box) {
  SweptVec away = swept_away(p, box);
  return swept_dot(away, away) < r * r;
}

// [cornerHit]
// Where the centre comes within `r` of a corner. It starts no nearer.
static inline SweptHit swept_corner_hit(
    SweptCircle circle, SweptVec v, SweptVec corner) {
  SweptVec d = swept_towards(corner, swept_centre(circle));
  double nearing = -swept_dot(d, v);
  double squared = circle.r * circle.r;
  // The quadratic's b*b - a*c, in a form that keeps its digits from far away.
  double aside = d.x * v.y - d.y * v.x;
  double discriminant = squared * swept_dot(v, v) - aside * aside;
  if (!(nearing > 0 && discriminant > 0)) return SWEPT_NO_HIT;
  // The usual (-b - sqrt(b*b - a*c)) / a loses its digits near the corner.
  double time = (swept_dot(d, d) - squared) / (nearing + sqrt(discriminant));
  SweptVec normal = swept_unit(swept_ahead(d, v, time));
  if (!(time <= 1 && swept_dot(v, normal) < 0)) return SWEPT_NO_HIT;
  return swept_hit(time, normal, swept_ahead(swept_centre(circle), v, time));
}

// [roundedHit]
// The first touch of the rounded box, for a circle that starts outside.
static inline SweptHit swept_rounded_hit(
    SweptCircle circle, SweptVec v, SweptBox box) {
  double x = circle.x, y = circle.y, r = circle.r;
  // These are the gaps that swept_is_within squares, so the two agree.
  SweptSpan on_x = swept_slab(box.x - x - r, box.x + box.w - x + r, v.x);
  SweptSpan on_y = swept_slab(box.y - y - r, box.y + box.h - y + r, v.y);
  SweptSweep swept = swept_both_slabs(on_x, on_y, v);
  bool starts_in_grown_box = swept.time < 0 && swept.exit > 0;
  if (!swept.hit && !starts_in_grown_box) return SWEPT_NO_HIT;

  SweptVec reached = swept_ahead(swept_vec(x, y), v, swept_max(swept.time, 0));
  SweptVec nearest = swept_nearest_point(reached, box);
  if (nearest.x != reached.x && nearest.y != reached.y)
    return swept_corner_hit(circle, v, nearest);
  if (!swept.hit) return SWEPT_NO_HIT;
  SweptVec rest = swept_ahead(nearest, swept.normal, r);
  SweptVec position = {swept_between(rest.x, x, x + v.x),
                       swept_between(rest.y, y, y + v.y)};
  return swept_hit(swept.time, swept.normal, position);
}

// [sweepCircle]
// Where a circle first hits `box`. Its next sweep will not start inside.
static inline SweptHit swept_sweep_circle(
    SweptCircle circle, SweptVec v, SweptBox box) {
  if (swept_is_within(swept_centre(circle), circle.r, box)) return SWEPT_NO_HIT;
  SweptHit hit = swept_rounded_hit(circle, v, box);
  if (!hit.hit) {
    // A move that falls just short can still round to a place inside.
    SweptVec end = swept_ahead(swept_centre(circle), v, 1);
    if (!swept_is_within(end, circle.r, box)) return SWEPT_NO_HIT;
    hit = swept_hit(1, swept_unit(swept_away(end, box)), end);
  }
  // Few points of a curve are floats. The push starts tiny, and doubles.
  SweptVec position = hit.position;
  double push = circle.r * DBL_EPSILON / 4;
  while (swept_is_within(position, circle.r, box)) {
    position = swept_ahead(hit.position, hit.normal, push);
    push *= 2;
  }
  return swept_hit(hit.time, hit.normal, position);
}
// [end]

// How a ball meets one solid.

// [straightSides]
// Fills in a solid as plain boxes: itself, or the two straight sides of a
// ramp. Gives how many that is.
static inline int swept_straight_sides(SweptBox solid, SweptBox sides[2]) {
  sides[0] = solid;
  if (!solid.cut_corner) return 1;
  double x = solid.x, y = solid.y, w = solid.w, h = solid.h;
  SweptVec signs = swept_facing(solid);
  sides[0] = swept_box(signs.x < 0 ? x + w : x, y, 0, h);
  sides[1] = swept_box(x, signs.y < 0 ? y + h : y, w, 0);
  return 2;
}

// [heightOver]
// How far `p` is from the line of a ramp's slant, along its normal.
static inline double swept_height_over(SweptVec p, SweptBox ramp) {
  SweptVec middle = {ramp.x + ramp.w * 0.5, ramp.y + ramp.h * 0.5};
  return swept_dot(swept_towards(middle, p), swept_slant_normal(ramp));
}

// [slantTouch]
// Where a ball meets the slant of a ramp, between its two ends.
static inline SweptHit swept_slant_touch(
    SweptCircle ball, SweptVec v, SweptBox ramp) {
  SweptVec normal = swept_slant_normal(ramp);
  double height = swept_height_over(swept_centre(ball), ramp);
  double speed = swept_closing(v, normal);
  if (height < 0 || speed <= 0) return SWEPT_NO_HIT;
  double time = swept_max(height - ball.r, 0) / speed;
  SweptVec position = swept_ahead(swept_centre(ball), v, time);
  double foot = position.x - normal.x * swept_min(height, ball.r);
  if (time > 1 || swept_between(foot, ramp.x, ramp.x + ramp.w) != foot)
    return SWEPT_NO_HIT;
  return swept_hit(time, normal, position);
}

// [distanceTo]
// How far `p` is from a solid, which may be a ramp. 0 if it is inside.
static inline double swept_distance_to(SweptVec p, SweptBox solid) {
  SweptBox sides[2];
  int side_count = swept_straight_sides(solid, sides);
  double least = INFINITY;
  for (int i = 0; i < side_count; i++)
    least = swept_min(least, swept_length(swept_away(p, sides[i])));
  if (!solid.cut_corner) return least;
  double height = swept_max(swept_height_over(p, solid), 0);
  SweptVec foot = swept_ahead(p, swept_slant_normal(solid), -height);
  if (swept_length(swept_away(foot, solid)) > 0) return least;
  return height;
}

// [ballHit]
// How a ball hits a solid. One that overlaps it may leave, but not go deeper.
static inline SweptHit swept_ball_hit(
    SweptCircle ball, SweptVec v, SweptBox solid) {
  SweptHit first = SWEPT_NO_HIT;
  if (solid.cut_corner) first = swept_slant_touch(ball, v, solid);
  // The slant hides the ends of the other two sides.
  if (first.hit) return first;
  SweptBox sides[2];
  int side_count = swept_straight_sides(solid, sides);
  for (int i = 0; i < side_count; i++) {
    SweptVec away = swept_away(swept_centre(ball), sides[i]);
    SweptHit hit = swept_sweep_circle(ball, v, sides[i]);
    if (swept_dot(away, away) < ball.r * ball.r && swept_closing(v, away) > 0)
      hit = swept_hit(0, swept_unit(away), swept_centre(ball));
    if (hit.hit && (!first.hit || hit.time < first.time)) first = hit;
  }
  return first;
}
// [end]

// swept_move_ball: a circle that bounces, or slides, among solids.

// [reflect]
// `v`, mirrored in a face: what runs along it stays, and the rest turns.
static inline SweptVec swept_reflect(SweptVec v, SweptVec normal) {
  // On a seam, the second contact must not undo the first one's bounce.
  if (swept_dot(v, normal) >= 0) return v;
  SweptVec along = swept_slide_along(v, normal);
  // What cancels but for rounding is 0, or a graze would turn into a hit.
  return swept_vec(swept_gap(v.x, 2 * along.x, fabs(v.y) / 65536),
                   swept_gap(v.y, 2 * along.y, fabs(v.x) / 65536));
}

// [ballLeg]
// Sweeps a ball as far as its first hit. `from` is its centre and width.
static inline SweptLeg swept_ball_leg(
    SweptPlan plan, const SweptBox *solids, int count) {
  SweptBox box = plan.from, target = plan.target;
  SweptVec v = plan.v;
  SweptCircle ball = {box.x, box.y, box.w / 2};
  SweptBox around = swept_shifted(box, swept_vec(-ball.r, -ball.r));
  // A ball that is smaller by the slack decides, so it rolls over any seam.
  double slack = swept_slack_of(box) / 2;
  SweptCircle core = {ball.x, ball.y, ball.r - slack};
  SweptHit first = SWEPT_NO_HIT;
  const SweptBox *other = NULL;
  for (int i = 0; i < count; i++) {
    SweptBox solid = solids[i];
    if (!swept_reaches(around, swept_shifted(around, v), solid)) continue;
    SweptHit hit = swept_ball_hit(core, v, solid);
    if (!hit.hit || !swept_blocks_from(solid, hit.normal)) continue;
    // Half way through a one-way solid, it carries on.
    bool sunk = swept_distance_to(swept_centre(ball), solid) < core.r - slack;
    if (solid.one_way && sunk) continue;
    if (first.hit && first.time <= hit.time) continue;
    first = hit;
    other = &solids[i];
  }
  SweptLeg leg = {box, v, target, target, 1, SWEPT_NONE, false};
  if (!other) return leg;
  // The whole ball gives the time and the place.
  SweptHit whole = swept_ball_hit(ball, v, *other);
  if (whole.hit) first = whole;
  SweptSolidHit hit = {first.time, first.normal, 0, other};
  leg.end = swept_at(box, first.position.x, first.position.y);
  leg.time = first.time;
  leg.hits.first = hit;
  leg.hits.last = other;
  return leg;
}

// [rollTo]
// Adds the legs of a ball's move.
static inline void swept_roll_to(
    SweptMove *move, SweptPlan plan, const SweptBox *solids, int count,
    bool slides) {
  SweptLeg leg = swept_ball_leg(plan, solids, count);
  swept_add_leg(move, leg);
  SweptFaces on;
  on.count = 0;
  while (leg.time < 1 && move->leg_count < SWEPT_MOST_LEGS) {
    SweptVec rest = swept_way(leg.end, leg.target);
    SweptVec next = swept_reflect(rest, leg.hits.first.normal);
    if (slides) next = swept_slide_off(leg, &on);
    if (next.x == 0 && next.y == 0) break;
    leg = swept_ball_leg(swept_aim(leg, next), solids, count);
    swept_add_leg(move, leg);
  }
}

// [moveBall]
// Moves a ball by `v`. It bounces, unless it `slides` as a round player does.
static inline SweptMove swept_move_ball(
    SweptCircle ball, SweptVec v, const SweptBox *solids, int count,
    bool slides) {
  SweptBox box = swept_box(ball.x, ball.y, 2 * ball.r, 2 * ball.r);
  SweptMove move = swept_move_of(box);
  if (!swept_check(box, v, solids, count)) return move;
  move.round = true;
  swept_roll_to(&move, swept_plan_by(box, v), solids, count, slides);
  return move;
}
// [end]

// What a move passed through, for coins and spikes.

// [crosses]
// Whether a box, or a ball if `is_round`, is inside `thing` anywhere on a leg.
static inline bool swept_crosses(
    SweptBox from, SweptBox end, SweptBox thing, bool is_round) {
  SweptVec v = swept_way(from, end);
  if (!is_round)
    return swept_is_inside(from, thing) || swept_gets_into(from, v, end, thing);
  SweptCircle core = {from.x, from.y, (from.w - swept_slack_of(from)) / 2};
  return swept_distance_to(swept_centre(core), thing) < core.r ||
         swept_ball_hit(core, v, thing).hit;
}

// [crossed]
// Whether a move was inside `thing` at any point of its real path.
static inline bool swept_crossed(const SweptMove *move, SweptBox thing) {
  if (!swept_check_solid(&thing) ||
      !swept_need(move->leg_count <= SWEPT_MAX_LEGS, "raise SWEPT_MAX_LEGS"))
    return false;
  SweptBox box = swept_end_of(move);
  for (int i = 0; i < move->leg_count; i++) {
    SweptBox from = swept_at(box, move->path[i].x, move->path[i].y);
    SweptBox end = swept_at(box, move->path[i + 1].x, move->path[i + 1].y);
    if (swept_crosses(from, end, thing, move->round)) return true;
  }
  return false;
}
// [end]

// A game's own tile array as solids.

// [Kinds]
// What a tile is. A ramp goes by the name of its cut corner.
typedef enum SweptTile {
  SWEPT_TILE_EMPTY,
  SWEPT_TILE_WALL,
  SWEPT_TILE_LEDGE,
  SWEPT_TILE_TOP_LEFT,
  SWEPT_TILE_TOP_RIGHT,
  SWEPT_TILE_BOTTOM_LEFT,
  SWEPT_TILE_BOTTOM_RIGHT
} SweptTile;

// The kind of one tile number. Unless listed, 0 is empty and the rest walls.
typedef struct SweptKind {
  int number;
  SweptTile tile;
} SweptKind;

// [Tiles]
// cells[row * columns + column] is 0 where it is empty. So is all outside.
typedef struct SweptTiles {
  const int *cells;
  int columns, rows;
  const SweptKind *kinds; // May be NULL.
  int kind_count;
  const SweptBox *others; // Lifts and crates, for swept_tiles_near. Or NULL.
  int other_count;
} SweptTiles;
// [end]

static inline bool swept_check_tiles(
    SweptTiles tiles, double size, SweptBox box, SweptVec v, double margin) {
  if (!swept_check_line(box.x, box.y, v) ||
      !swept_need(size > 0 && isfinite(size),
                  "the size of a tile must be finite, and above 0") ||
      !swept_need(isfinite(box.w + box.h + margin),
                  "the box's size or the margin is a NaN or an infinity") ||
      !swept_need(tiles.columns >= 0 && tiles.rows >= 0,
                  "columns or rows is below 0") ||
      !swept_need(tiles.cells || tiles.columns == 0 || tiles.rows == 0,
                  "cells is NULL") ||
      !swept_need(tiles.kinds ? tiles.kind_count > 0 : tiles.kind_count == 0,
                  "kinds and kind_count must be set together"))
    return false;
  for (int i = 0; i < tiles.kind_count; i++) {
    if (!swept_need((unsigned)tiles.kinds[i].tile <= SWEPT_TILE_BOTTOM_RIGHT,
                    "a kind is not one of SWEPT_TILE_*"))
      return false;
  }
  return true;
}

static inline bool swept_check_others(
    SweptTiles tiles, const SweptBox *solids) {
  return swept_check_solids(tiles.others, tiles.other_count) &&
         swept_need(tiles.other_count == 0 || tiles.others != solids,
                    "others and solids must be two arrays");
}

// [tilesAround]
static inline SweptTile swept_tile_at(SweptTiles tiles, int row, int column) {
  int cell = tiles.cells[row * tiles.columns + column];
  for (int i = 0; i < tiles.kind_count; i++) {
    if (tiles.kinds[i].number == cell) return tiles.kinds[i].tile;
  }
  return cell == 0 ? SWEPT_TILE_EMPTY : SWEPT_TILE_WALL;
}

// Puts the solid tiles within `margin` of a move into `solids`, as squares
// of side `size`, and gives their count.
static inline int swept_tiles_around(
    SweptTiles tiles, double size, SweptBox box, SweptVec v, double margin,
    SweptBox *solids) {
  if (!swept_check_tiles(tiles, size, box, v, margin)) return 0;
  double left = box.x + swept_min(v.x, 0) - margin;
  double right = box.x + box.w + swept_max(v.x, 0) + margin;
  double top = box.y + swept_min(v.y, 0) - margin;
  double bottom = box.y + box.h + swept_max(v.y, 0) + margin;
  // Round down, not towards zero, and stay inside the map.
  int first_col = (int)swept_between(floor(left / size), 0, tiles.columns);
  int last_col = (int)swept_between(floor(right / size), -1, tiles.columns - 1);
  int first_row = (int)swept_between(floor(top / size), 0, tiles.rows);
  int last_row = (int)swept_between(floor(bottom / size), -1, tiles.rows - 1);
  int count = 0;
  for (int row = first_row; row <= last_row; row++) {
    for (int column = first_col; column <= last_col; column++) {
      SweptTile kind = swept_tile_at(tiles, row, column);
      if (kind == SWEPT_TILE_EMPTY) continue;
      SweptBox tile = swept_box(column * size, row * size, size, size);
      tile.one_way = kind == SWEPT_TILE_LEDGE;
      // The ramps follow the ledge, in the order of SweptCut.
      if (kind > SWEPT_TILE_LEDGE)
        tile.cut_corner = (SweptCut)(kind - SWEPT_TILE_LEDGE);
      solids[count++] = tile;
    }
  }
  return count;
}

// [tilesNear]
// Puts into `solids` all the tiles that swept_move or swept_walk needs, with
// a step, snap and nudge of up to one tile, and gives their count. Set lifts
// and crates as `tiles.others`, and they are copied in after the tiles. A long
// move can cross the map: have room for columns * rows + other_count.
static inline int swept_tiles_near(
    SweptTiles tiles, double size, SweptBox box, SweptVec v, SweptBox *solids) {
  if (!swept_check_tiles(tiles, size, box, v, 0)) return 0;
  if (!swept_check_others(tiles, solids)) return 0;
  // A ramp can turn a move any way, but never makes it longer.
  double turn = fabs(v.x) + fabs(v.y);
  // A jump can be nudged aside. Any other move can go up or down stairs.
  double aside = v.y < 0 ? turn + size : turn;
  double down = v.y < 0 ? turn : turn + size + fabs(v.x);
  // A step onto a ledge can be followed at once by a step onto a wall.
  double up = v.y < 0 ? turn : down + size;
  SweptBox area = swept_box(box.x - aside, box.y - up, box.w + 2 * aside,
                            box.h + up + down);
  SweptVec still = {0, 0};
  int count = swept_tiles_around(tiles, size, area, still, size / 64, solids);
  if (swept_is_buried(box, solids, count) ||
      swept_is_buried(box, tiles.others, tiles.other_count)) {
    // Getting out looks much further, so only a buried box pays for that.
    double margin = size / 64 + box.w + box.h;
    count = swept_tiles_around(tiles, size, area, still, margin, solids);
  }
  for (int i = 0; i < tiles.other_count; i++) solids[count++] = tiles.others[i];
  return count;
}
// [end]

#endif

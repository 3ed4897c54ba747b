// How a moving box meets one solid.
import { at, shifted } from '../1-box/box.js';
import { DOWN, LEFT, RIGHT, UP } from '../1-box/face.js';
import { closing, gap, reaches, slackOf } from '../1-box/gap.js';
import { gapsTo, slantGap, widest } from '../1-box/gaps.js';
import { facing, slantNormal } from '../1-box/ramp.js';
import { slab } from '../2-sweep/slabs.js';
import type { AABB, Solid, Vec2 } from '../shapes.js';

// [SolidHit]
/** A hit on one solid of many. */
export interface SolidHit {
  readonly time: number;
  readonly normal: Vec2;
  /** Settles equal times. The least wins. */
  readonly rank: number;
  readonly other: Solid;
}

// [rankOf]
/** A top or bottom face comes first, then a slant, a side, and a corner. */
export function rankOf(normal: Vec2, corner: boolean): number {
  if (normal.x !== 0 && normal.y !== 0) return 0.5;
  let rank = 0;
  if (normal.x !== 0) rank += 1;
  if (corner) rank += 2;
  return rank;
}

// [sooner]
/** Whether hit `a` comes before hit `b`. */
export function sooner(a: SolidHit, b: SolidHit): boolean {
  if (a.time !== b.time) return a.time < b.time;
  return a.rank < b.rank;
}

// [blocksFrom]
/** Whether `solid` blocks at a face with this normal. */
export function blocksFrom(solid: Solid, normal: Vec2): boolean {
  if (solid.oneWay === undefined) return true;
  if (solid.oneWay === 'top') return normal.y < 0;
  if (solid.oneWay === 'bottom') return normal.y > 0;
  return solid.oneWay === 'left' ? normal.x < 0 : normal.x > 0;
}

// [slantClosing]
/** How much a move by `v` shrinks the gap to a ramp's slant. */
export function slantClosing(v: Vec2, ramp: Solid): number {
  if (ramp.cutCorner === undefined) return 0;
  const signs = facing(ramp);
  return closing(v, { x: (signs.x * ramp.h) / ramp.w, y: signs.y });
}

// [touchAt]
/** The hit, if at this time of its move `box` presses on a face of `solid`. */
export function touchAt(
  box: AABB,
  v: Vec2,
  time: number,
  solid: Solid,
): SolidHit | null {
  const there = at(box, box.x + v.x * time, box.y + v.y * time);
  const gaps = gapsTo(there, solid, Math.max(slackOf(box), slackOf(there)));
  if (widest(gaps) !== 0) return null;
  // On a face that it is not heading into, it only grazes the solid.
  if (gaps.left === 0 && v.x <= 0) return null;
  if (gaps.right === 0 && v.x >= 0) return null;
  if (gaps.top === 0 && v.y <= 0) return null;
  if (gaps.bottom === 0 && v.y >= 0) return null;
  if (gaps.slant === 0 && slantClosing(v, solid) <= 0) return null;

  const onSide = gaps.left === 0 || gaps.right === 0;
  const onLevel = gaps.top === 0 || gaps.bottom === 0;
  let normal = v.y > 0 ? UP : DOWN;
  if (gaps.slant === 0) normal = slantNormal(solid);
  // A corner counts as a top or bottom, unless only the side blocks.
  else if (onSide && !(onLevel && blocksFrom(solid, normal)))
    normal = v.x > 0 ? LEFT : RIGHT;
  if (!blocksFrom(solid, normal)) return null;
  const rank = rankOf(normal, onSide && onLevel);
  return { time, normal, rank, other: solid };
}

// [hitOn]
/** How `box` hits one solid on its way by `v` to `end`, if it does. */
export function hitOn(
  box: AABB,
  v: Vec2,
  end: AABB,
  solid: Solid,
): SolidHit | null {
  const slack = slackOf(box);
  const top = gap(box.y + box.h, solid.y, slack);
  // Most solids nearby are a floor that it runs along, or leaves.
  if ((top >= 0 && v.y <= 0) || !reaches(box, end, solid)) return null;
  const left = gap(box.x + box.w, solid.x, slack);
  const x = slab(left, gap(box.x, solid.x + solid.w, slack), v.x);
  const y = slab(top, gap(box.y, solid.y + solid.h, slack), v.y);
  let time = Math.max(x.entry, y.entry);
  // The move would end at least this deep in the solid.
  let depth = (1 - time) * Math.min(Math.abs(v.x), Math.abs(v.y));
  if (solid.cutCorner !== undefined) {
    // A ramp's slant is a third slab.
    const toSlant = slantGap(box, solid, slack);
    const slant = slab(toSlant, Infinity, slantClosing(v, solid));
    time = Math.max(time, slant.entry);
    depth = 0;
  }
  if (time < 0 || time >= Math.min(x.exit, y.exit)) return null;
  // A move that ends on the face has hit it at 1, however the time rounded.
  if (time > 0 && depth <= slack + slackOf(end)) {
    const atEnd = touchAt(box, v, 1, solid);
    if (atEnd !== null || time > 1) return atEnd;
  }
  return touchAt(box, v, time, solid);
}

// [getsInto]
/** Whether `box` gets inside `solid` by `end`. A touch at the end does not. */
export function getsInto(box: AABB, v: Vec2, end: AABB, solid: Solid): boolean {
  if (hitOn(box, v, end, solid) === null) return false;
  if (touchAt(box, v, 1, solid) !== null) return false;
  // Nor does a skim along a face, which a slightly smaller box would miss.
  const by = 1.5 * slackOf(box);
  const w = box.w - 2 * by;
  const core = { x: box.x + by, y: box.y + by, w, h: box.h - 2 * by };
  return hitOn(core, v, shifted(core, v), solid) !== null;
}

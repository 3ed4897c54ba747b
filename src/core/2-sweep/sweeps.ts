// The package's sweeps of one shape against another.
import { ahead } from '../1-box/box.js';
import { against, between } from '../1-box/face.js';
import { positionOf } from '../1-box/finite.js';
import { reaches } from '../1-box/gap.js';
import { checkBox, checkCircle, checkInterval, checkVec } from '../check.js';
import type { AABB, Circle, Hit, Span, Vec2 } from '../types.js';
import { sweepCircle } from './circle.js';
import { slab, sweep, type Sweep } from './slabs.js';

/** A hit as callers are given it. On the axis that was hit, its position comes from the face. */
function hitOf(a: AABB, v: Vec2, b: AABB, { hit, time, normal }: Sweep): Hit | null {
  if (!hit) return null;
  const x = normal.x ? against(a, b, normal) : a.x + v.x * time;
  const y = normal.y ? against(a, b, normal) : a.y + v.y * time;
  // Adding 0 turns -0, which 0 / -5 gives, into plain 0.
  const position = { x: between(x, a.x, a.x + v.x) + 0, y: between(y, a.y, a.y + v.y) + 0 };
  return { time: time + 0, normal, position };
}

/**
 * The times at which `p + v·t` lies in `[min, max]`, ends included. They are never clamped
 * to the frame. `null` means that the point is still and outside. Still and inside, its
 * times are infinite.
 */
export function sweepInterval(p: number, v: number, min: number, max: number): Span | null {
  checkInterval(p, v, min, max);
  if (v === 0) return min <= p && p <= max ? { entry: -Infinity, exit: Infinity } : null;
  const { entry, exit } = slab(min - p, max - p, v);
  return { entry: entry + 0, exit: exit + 0 };
}

/**
 * Where a point that travels from `p` to `p + v` enters a box, or `null` if it does not.
 * A graze is not a hit, and neither is a start inside. A corner gives the y normal.
 */
export function rayVsAABB(p: Vec2, v: Vec2, box: AABB): Hit | null {
  checkVec(p, 'p');
  checkVec(v, 'v');
  checkBox(box, 'box');
  const point = { x: p.x, y: p.y, w: 0, h: 0 };
  return hitOf(point, v, box, sweep(point, v, box));
}

/**
 * Where box `a`, moving by `v`, first hits the still box `b`, or `null` if it does not.
 * Sliding along `b` is not a hit, and neither is a start that already overlaps it.
 */
export function sweptAABB(a: AABB, v: Vec2, b: AABB): Hit | null {
  checkBox(a, 'a');
  checkVec(v, 'v');
  checkBox(b, 'b');
  // Most pairs are nowhere near each other, and that takes no division to see.
  return reaches(a, ahead(a, v, 1), b) ? hitOf(a, v, b, sweep(a, v, b)) : null;
}

/** `sweptAABB` for two boxes that both move. `position` is where `a` is in the world at the hit. */
export function sweptMoving(a: AABB, va: Vec2, b: AABB, vb: Vec2): Hit | null {
  checkBox(a, 'a');
  checkVec(va, 'va');
  checkBox(b, 'b');
  checkVec(vb, 'vb');
  // Seen from b, b stands still and a moves by the difference.
  const swept = sweep(a, { x: va.x - vb.x, y: va.y - vb.y }, b);
  // Back in the world, each has made that share of its own move.
  return hitOf(a, va, { ...positionOf(ahead(b, vb, swept.time)), w: b.w, h: b.h }, swept);
}

/**
 * Where a circle, moving by `v`, first hits a still box, or `null` if it does not.
 * A graze is not a hit, and neither is a start that already overlaps. `position` is the centre,
 * placed so that the next sweep does not start inside. At a corner the normal is slanted.
 */
export function sweptCircle(circle: Circle, v: Vec2, box: AABB): Hit | null {
  checkCircle(circle, 'circle');
  checkVec(v, 'v');
  checkBox(box, 'box');
  return circleHit(circle, v, box);
}

/**
 * Where circle `a`, moving by `v`, first hits the still circle `b`, or `null` if it does not.
 * The rules are those of `sweptCircle`. The normal points from the centre of `b` to that of `a`.
 */
export function sweptCircles(a: Circle, v: Vec2, b: Circle): Hit | null {
  checkCircle(a, 'a');
  checkVec(v, 'v');
  checkCircle(b, 'b');
  // `b` gives its radius to `a`, and what is left of it is a box of no size.
  return circleHit({ x: a.x, y: a.y, r: a.r + b.r }, v, { x: b.x, y: b.y, w: 0, h: 0 });
}

function circleHit(circle: Circle, v: Vec2, box: AABB): Hit | null {
  const hit = circle.r === 0 ? rayVsAABB(circle, v, box) : sweepCircle(circle, v, box);
  if (!hit) return null;
  return { time: hit.time + 0, normal: positionOf(hit.normal), position: positionOf(hit.position) };
}

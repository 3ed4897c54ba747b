// The package's functions of two still boxes.
import { checkBox } from '../check.js';
import type { AABB, Vec2 } from '../types.js';
import { overlaps as overlapsUnchecked } from './box.js';
import { before } from './face.js';

/** Whether two boxes overlap. Boxes that only touch do not. */
export function overlaps(a: AABB, b: AABB): boolean {
  checkBox(a, 'a');
  checkBox(b, 'b');
  return overlapsUnchecked(a, b);
}

/** `b` grown up and left by the size of `a`: where `a`'s corner is when the two overlap. */
export function inflate(b: AABB, a: AABB): AABB {
  checkBox(b, 'b');
  checkBox(a, 'a');
  // Adding 0 turns a -0 that came in into plain 0.
  return { x: b.x - a.w + 0, y: b.y - a.h + 0, w: b.w + a.w + 0, h: b.h + a.h + 0 };
}

/**
 * The shortest displacement that takes `a` out of `b`, or `null` if they do not overlap.
 * Ties go up, then left, then right.
 */
export function pushOut(a: AABB, b: AABB): Vec2 | null {
  if (!overlaps(a, b)) return null;
  const length = (way: Vec2): number => Math.abs(way.x + way.y);
  return waysOut(a, b).reduce((best, way) => (length(way) < length(best) ? way : best));
}

/** The displacements up, left, right and down that just clear `b`. */
export function waysOut(a: AABB, b: AABB): Vec2[] {
  // `place - start` can fall one float short of a place, and `before(place, start)` cannot.
  return [
    { x: 0, y: before(before(b.y, a.h), a.y) },
    { x: before(before(b.x, a.w), a.x), y: 0 },
    { x: -before(-(b.x + b.w), -a.x), y: 0 },
    { x: 0, y: -before(-(b.y + b.h), -a.y) },
  ];
}

// Placing a box on a face, and never a last digit past it.
import type { AABB, Vec2 } from '../shapes.js';

// [UP]
/** The normals of a box's four faces. */
export const UP: Vec2 = { x: 0, y: -1 };
export const DOWN: Vec2 = { x: 0, y: 1 };
export const LEFT: Vec2 = { x: -1, y: 0 };
export const RIGHT: Vec2 = { x: 1, y: 0 };

// [previousFloat]
/** The greatest float that is less than `x`. */
export function previousFloat(x: number): number {
  // This step is 0.6 to 1.2 times the gap to the next float down,
  // so the subtraction rounds to that float.
  const step = Math.abs(x) * 0.6 * Number.EPSILON;
  return x - Math.max(step, Number.MIN_VALUE);
}

// [before]
/** Where something `size` long starts, to end at `face` and not past it. */
export function before(face: number, size: number): number {
  const start = face - size;
  // `face - size + size` can round past `face`, which the next frame
  // would read as an overlap.
  if (start + size > face) return previousFloat(start);
  return start;
}

// [against]
/** The x or y at which `box` rests on the face of `solid` with this normal. */
export function against(box: AABB, solid: AABB, normal: Vec2): number {
  if (normal.x < 0) return before(solid.x, box.w);
  if (normal.x > 0) return solid.x + solid.w;
  if (normal.y < 0) return before(solid.y, box.h);
  return solid.y + solid.h;
}

// [between]
/** `value`, held between two ends that come in either order. */
export function between(value: number, a: number, b: number): number {
  return Math.min(Math.max(value, Math.min(a, b)), Math.max(a, b));
}

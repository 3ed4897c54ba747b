// The one rule for rounding: edges that differ only by it are the same edge.
import type { AABB, Vec2 } from '../shapes.js';

// [slackOf]
/** Times a number, this is about eight steps of its last digit. */
export const FEW_FLOATS = 2 ** -49;

/** How near two edges must be, for this box, to count as one. */
export function slackOf(box: AABB): number {
  // The first part covers numbers that have been through 32-bit floats.
  // The second matters only very far from the origin.
  const far = Math.abs(box.x) + Math.abs(box.y);
  return Math.min(box.w, box.h) / 4096 + far * FEW_FLOATS;
}

// [gap]
/** The way from one edge to another, or 0 if they are the same edge. */
export function gap(from: number, to: number, slack: number): number {
  if (Math.abs(to - from) <= slack) return 0;
  return to - from;
}

// [reaches]
/** Whether the rectangle around a move from `box` to `end` touches `solid`. */
export function reaches(box: AABB, end: Vec2, solid: AABB): boolean {
  // Twice, since the slack at the end may be a little more.
  const slack = 2 * slackOf(box);
  const left = solid.x - box.w - slack;
  const right = solid.x + solid.w + slack;
  if (box.x < left && end.x < left) return false;
  if (box.x > right && end.x > right) return false;
  const top = solid.y - box.h - slack;
  const bottom = solid.y + solid.h + slack;
  return (box.y >= top || end.y >= top) && (box.y <= bottom || end.y <= bottom);
}

// [closing]
/** How fast `v` heads into a face. Along a slant, rounding must not count. */
export function closing(v: Vec2, normal: Vec2): number {
  const onX = v.x * normal.x;
  const onY = v.y * normal.y;
  return gap(onX, -onY, (Math.abs(onX) + Math.abs(onY)) * FEW_FLOATS);
}

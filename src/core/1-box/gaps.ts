// How far a box is from each face of a solid.
import type { AABB, Solid, Solids } from '../shapes.js';
import { overlaps } from './box.js';
import { gap, slackOf } from './gap.js';
import { facing, slantY } from './ramp.js';

// [Gaps]
/** Each is above 0 outside that face, 0 on it, and below 0 behind it. */
export interface Gaps {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
  /** Measured along y. A plain box has no slant, so all is behind it. */
  readonly slant: number;
}

// [slantGap]
/** How far along y `box` is clear of the line of a ramp's slant. */
export function slantGap(box: AABB, ramp: Solid, slack: number): number {
  if (ramp.cutCorner === undefined) return -Infinity;
  const y = slantY(box, ramp);
  // On a steep ramp, a little rounding of x is a long way in y.
  const slackInY = slack * Math.max(1, ramp.h / ramp.w);
  if (facing(ramp).y < 0) return gap(box.y + box.h, y, slackInY);
  return gap(y, box.y, slackInY);
}

// [gapsTo]
/** The gaps from `box` to the faces of `solid`. */
export function gapsTo(box: AABB, solid: Solid, slack: number): Gaps {
  return {
    left: gap(box.x + box.w, solid.x, slack),
    right: gap(solid.x + solid.w, box.x, slack),
    top: gap(box.y + box.h, solid.y, slack),
    bottom: gap(solid.y + solid.h, box.y, slack),
    slant: solid.cutCorner ? slantGap(box, solid, slack) : -Infinity,
  };
}

// [widest]
/** Above 0 if the box is apart from the solid, and 0 if it touches. */
export function widest(gaps: Gaps): number {
  return Math.max(gaps.left, gaps.right, gaps.top, gaps.bottom, gaps.slant);
}

// [isInside]
/** Whether `box` is inside `solid` by more than rounding. */
export function isInside(box: AABB, solid: Solid): boolean {
  return overlaps(box, solid) && widest(gapsTo(box, solid, slackOf(box))) < 0;
}

// [isBuried]
/** Whether `box` is inside a solid. A one-way solid never pushes a box out. */
export function isBuried(box: AABB, solids: Solids): boolean {
  for (const solid of solids) {
    if (solid.oneWay === undefined && isInside(box, solid)) return true;
  }
  return false;
}

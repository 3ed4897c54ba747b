// What a box rests on.
import type { AABB, Solid, Solids, Vec2 } from '../shapes.js';
import { hitsAt } from './first-hits.js';
import { touchAt } from './hit.js';

// [standsOn]
export const DOWN: Vec2 = { x: 0, y: 1 };

/** Whether `box` rests on `solid`: a move down would hit it at once. */
export function standsOn(box: AABB, solid: Solid): boolean {
  return touchAt(box, DOWN, 0, solid) !== null;
}

// [onGround]
/** Whether `box` rests on anything now. */
export function onGround(box: AABB, solids: Solids): boolean {
  return hitsAt(box, DOWN, 0, solids).length > 0;
}

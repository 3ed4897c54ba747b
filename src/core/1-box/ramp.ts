// Ramps: boxes with one more face, the slant.
import type { AABB, Solid, Vec2 } from '../shapes.js';
import { at } from './box.js';
import { against, before, between, UP } from './face.js';

// [facing]
/** The signs of the slant's normal, which points at the cut corner. */
export function facing(ramp: Solid): Vec2 {
  const cut = ramp.cutCorner;
  return {
    x: cut === 'top-left' || cut === 'bottom-left' ? -1 : 1,
    y: cut === 'top-left' || cut === 'top-right' ? -1 : 1,
  };
}

// [slantNormal]
/** The slant's normal, at length 1. */
export function slantNormal(ramp: Solid): Vec2 {
  const signs = facing(ramp);
  // Only the ratio of the sides counts, so any units give the same digits.
  const x = ramp.h / Math.max(ramp.w, ramp.h);
  const y = ramp.w / Math.max(ramp.w, ramp.h);
  return {
    x: signs.x * Math.sqrt((x * x) / (x * x + y * y)),
    y: signs.y * Math.sqrt((y * y) / (x * x + y * y)),
  };
}

// [isSlanted]
/** Whether a normal is neither level nor upright. */
export function isSlanted(normal: Vec2): boolean {
  return normal.x !== 0 && normal.y !== 0;
}

// [slantY]
/** The y of the slant's line, at the corner of `box` that meets it first. */
export function slantY(box: AABB, ramp: Solid): number {
  const signs = facing(ramp);
  const foot = signs.x < 0 ? box.x + box.w : box.x;
  const rise = ((foot - ramp.x) * ramp.h) / ramp.w;
  if (signs.x === signs.y) return ramp.y + ramp.h - rise;
  return ramp.y + rise;
}

// [onFace]
/** `box`, moved on one axis to rest on the face with this normal. */
export function onFace(box: AABB, solid: Solid, normal: Vec2): AABB {
  if (normal.y === 0) return at(box, against(box, solid, normal), box.y);
  if (normal.x === 0) return at(box, box.x, against(box, solid, normal));
  // Past either end of the slant, the box lies level.
  const y = between(slantY(box, solid), solid.y, solid.y + solid.h);
  return at(box, box.x, normal.y < 0 ? before(y, box.h) : y);
}

// [onTop]
/** `box`, moved up or down to rest on a solid, be it flat or a ramp. */
export function onTop(box: AABB, solid: Solid): AABB {
  if (solid.cutCorner !== undefined && facing(solid).y < 0)
    return onFace(box, solid, slantNormal(solid));
  return onFace(box, solid, UP);
}

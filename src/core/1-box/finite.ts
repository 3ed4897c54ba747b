import type { Vec2 } from '../types.js';
import { between } from './face.js';

/** A corner as callers are given it: their own copy, finite, and with no -0. */
export function positionOf({ x, y }: Vec2): Vec2 {
  // Adding 0 turns -0 into 0. A sum that overflowed is held at the largest float.
  if (Number.isFinite(x + y)) return { x: x + 0, y: y + 0 };
  const most = Number.MAX_VALUE;
  return { x: between(x, -most, most) + 0, y: between(y, -most, most) + 0 };
}

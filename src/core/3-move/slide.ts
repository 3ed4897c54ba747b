// The one loop of legs: sweep, stop at the first hit, and slide with the rest.
import { at, dot, towards } from '../1-box/box.js';
import { closing, gap } from '../1-box/gap.js';
import type { Solids, Vec2 } from '../shapes.js';
import type { SolidHit } from './hit.js';
import { sweepLeg, type Leg, type Plan } from './leg.js';

// [slideAlong]
/** The part of `v` that runs along a face. */
export function slideAlong(v: Vec2, normal: Vec2): Vec2 {
  if (normal.x === 0) return { x: v.x, y: 0 };
  if (normal.y === 0) return { x: 0, y: v.y };
  // With its longer part at 1, the way along keeps whole numbers whole.
  const longer = Math.max(Math.abs(normal.x), Math.abs(normal.y));
  const way = { x: -normal.y / longer, y: normal.x / longer };
  // Head on into a slant, the two parts cancel but for rounding.
  const onX = v.x * way.x;
  const length = gap(-v.y * way.y, onX, Math.abs(onX) / 65536) / dot(way, way);
  return { x: way.x * length, y: way.y * length };
}

// [slideOff]
/** How the rest of a leg goes along a face, and into none that it is `on`. */
export function slideOff(leg: Leg, on: readonly SolidHit[]): Vec2 {
  for (const hit of leg.hits) {
    const along = slideAlong(towards(leg.end, leg.target), hit.normal);
    let free = true;
    for (const face of on) if (closing(along, face.normal) > 0) free = false;
    if (free) return along;
  }
  // It is wedged.
  return { x: 0, y: 0 };
}

// [aim]
/** The plan to go on by `v` from a leg. An unchanged axis keeps its target. */
export function aim({ end, target }: Leg, v: Vec2): Plan {
  const x = v.x === target.x - end.x ? target.x : end.x + v.x;
  const y = v.y === target.y - end.y ? target.y : end.y + v.y;
  return { from: end, v, target: at(end, x, y) };
}

// [slideTo]
/** Every loop of legs ends after this many, and a few for each solid. */
export const MOST_LEGS = 32;

/** The legs of a slide, for a box that starts free. */
export function slideTo(plan: Plan, solids: Solids): Leg[] {
  let leg = sweepLeg(plan, solids);
  const path = [leg];
  // The faces that the box has hit since it last moved.
  let on: readonly SolidHit[] = [];
  while (leg.time < 1 && path.length < MOST_LEGS + solids.length) {
    on = leg.time > 0 || on.length === 0 ? leg.hits : on.concat(leg.hits);
    const along = slideOff(leg, on);
    if (along.x === 0 && along.y === 0) break;
    leg = sweepLeg(aim(leg, along), solids);
    path.push(leg);
  }
  return path;
}

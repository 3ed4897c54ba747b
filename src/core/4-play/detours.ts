// The short legs that get a walker past an edge. Each of them is swept.
import { at, distance, dot, shifted, towards } from '../1-box/box.js';
import { gap, slackOf } from '../1-box/gap.js';
import { onFace, onTop } from '../1-box/ramp.js';
import { DOWN } from '../3-move/ground.js';
import { touchAt } from '../3-move/hit.js';
import { stopAt, sweepLeg, type Leg } from '../3-move/leg.js';
import type { AABB, Solid, Solids, Vec2 } from '../shapes.js';
import { floorsUnder, isFloor, type Gait } from './floor.js';

// [detour]
/** A leg from `box` to `end` that takes none of the move's time. */
export function detour(box: AABB, end: AABB): Leg {
  const v = towards(box, end);
  return { from: box, v, target: end, end, time: 0, hits: [], cleared: false };
}

// [getPast]
/**
 * The nearest place towards `side`, within `reach`, from which the face with
 * this normal no longer blocks the way. `null` if `box` can get to none.
 */
export function getPast(
  box: AABB,
  normal: Vec2,
  side: Vec2,
  reach: number,
  solids: Solids,
  steepest: number,
): AABB | null {
  if (reach === 0) return null;
  const slack = slackOf(box);
  const onward = { x: -normal.x, y: -normal.y };
  let place = box;
  while (true) {
    let wall: Solid | null = null;
    for (const solid of solids) {
      const hit = touchAt(place, onward, 0, solid);
      if (hit !== null && !isFloor(hit.normal, steepest)) wall = solid;
    }
    if (wall === null) break;
    const next = side.y < 0 ? onTop(place, wall) : onFace(place, wall, side);
    if (dot(towards(place, next), side) <= slack) return null;
    if (gap(reach, distance(box, next), slack) > 0) return null;
    place = next;
  }
  // At a bare corner there was no wall to get past.
  if (place.x === box.x && place.y === box.y) return null;
  const leg = sweepLeg(box, towards(box, place), place, solids);
  return leg.time === 1 ? place : null;
}

// [pastCorner]
/** The nearer way round the corner that was hit, but never against `v`. */
export function pastCorner(
  box: AABB,
  v: Vec2,
  normal: Vec2,
  solids: Solids,
  gait: Gait,
): AABB | null {
  let best: AABB | null = null;
  for (const sign of [-1, 1]) {
    const side = { x: sign * Math.abs(normal.y), y: sign * Math.abs(normal.x) };
    if (dot(side, v) < 0) continue;
    const place = getPast(box, normal, side, gait.nudge, solids, gait.steepest);
    if (place === null) continue;
    const toBest = best === null ? Infinity : distance(box, best);
    if (gap(distance(box, place), toBest, slackOf(box)) > 0) best = place;
  }
  return best;
}

// [aimPast]
/** `target`, changed so that it does not lead back behind a corner. */
export function aimPast(box: AABB, place: AABB, target: AABB): AABB {
  const shift = towards(box, place);
  const x = (target.x - place.x) * shift.x < 0 ? place.x : target.x;
  const y = (target.y - place.y) * shift.y < 0 ? place.y : target.y;
  return at(target, x, y);
}

// [nextFloor]
/** The leg to a floor between `step` above `box` and `snap` below it. */
export function nextFloor(box: AABB, solids: Solids, gait: Gait): Leg | null {
  if (gait.step === 0 && gait.snap === 0) return null;
  // It looks from above, since a one-way ledge has no side to step up from.
  const up = { x: 0, y: -gait.step };
  const top = sweepLeg(box, up, shifted(box, up), solids).end;
  const bottom = at(box, box.x, box.y + gait.snap);
  const leg = sweepLeg(top, towards(top, bottom), bottom, solids);
  if (gap(box.y, leg.end.y, slackOf(box)) === 0) return null;
  for (const hit of leg.hits) {
    if (isFloor(hit.normal, gait.steepest))
      return { ...detour(box, leg.end), hits: leg.hits };
  }
  return null;
}

// [settle]
/** The leg that sets `box` flush on a floor, if it needs one. */
export function settle(box: AABB, solids: Solids, gait: Gait): Leg | null {
  const floors = floorsUnder(box, solids, gait.steepest);
  if (floors.length === 0) return nextFloor(box, solids, gait);
  // Left alone, a frame's rounding would add to the last one's.
  const end = stopAt(box, DOWN, box, floors, solids);
  return end.y === box.y ? null : detour(box, end);
}

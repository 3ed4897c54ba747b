// The short legs that get a walker past an edge. Each of them is swept.
import { at, distance, dot, towards } from '../1-box/box.js';
import { DOWN } from '../1-box/face.js';
import { gap, slackOf } from '../1-box/gap.js';
import { onFace, onTop } from '../1-box/ramp.js';
import { touchAt } from '../3-move/hit.js';
import { planBy, planTo, stopAt, sweepLeg } from '../3-move/leg.js';
import type { Leg, Plan } from '../3-move/leg.js';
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
  return sweepLeg(planTo(box, place), solids).time === 1 ? place : null;
}

// [pastCorner]
/**
 * If the last leg of `path` hit a corner, adds the nearer way round it, never
 * against the move. Gives the plan from there, or `null` if there is no way.
 */
export function pastCorner(
  path: Leg[],
  solids: Solids,
  gait: Gait,
): Plan | null {
  const leg = path[path.length - 1]!;
  const { end, target } = leg;
  const { normal } = leg.hits[0]!;
  let best: AABB | null = null;
  for (const sign of [-1, 1]) {
    const side = { x: sign * Math.abs(normal.y), y: sign * Math.abs(normal.x) };
    if (dot(side, path[0]!.v) < 0) continue;
    const place = getPast(end, normal, side, gait.nudge, solids, gait.steepest);
    if (place === null) continue;
    const toBest = best === null ? Infinity : distance(end, best);
    if (gap(distance(end, place), toBest, slackOf(end)) > 0) best = place;
  }
  if (best === null) return null;
  path[path.length - 1] = { ...leg, cleared: true };
  if (leg.time === 1) return null;
  path.push(detour(end, best));
  // The rest of the move must not lead back behind the corner.
  const x = (target.x - best.x) * (best.x - end.x) < 0 ? best.x : target.x;
  const y = (target.y - best.y) * (best.y - end.y) < 0 ? best.y : target.y;
  return planTo(best, at(end, x, y));
}

// [nextFloor]
/** The leg to a floor between `step` above `box` and `snap` below it. */
export function nextFloor(box: AABB, solids: Solids, gait: Gait): Leg | null {
  if (gait.step === 0 && gait.snap === 0) return null;
  // It looks from above, since a one-way ledge has no side to step up from.
  const top = sweepLeg(planBy(box, { x: 0, y: -gait.step }), solids).end;
  const leg = sweepLeg(planTo(top, at(box, box.x, box.y + gait.snap)), solids);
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

// `carry`: what a moving platform does to a box.
import { at, dot, shifted, towards } from '../1-box/box.js';
import { slackOf } from '../1-box/gap.js';
import { isInside } from '../1-box/gaps.js';
import { isSlanted, onFace, onTop } from '../1-box/ramp.js';
import { freed, straightOut } from '../3-move/escape.js';
import { standsOn } from '../3-move/first-hits.js';
import { getsInto, hitOn, touchAt, type SolidHit } from '../3-move/hit.js';
import { endOf, planTo, type Leg } from '../3-move/leg.js';
import { slideTo } from '../3-move/slide.js';
import type { AABB, Solid, Solids, Vec2 } from '../shapes.js';

// [Lift]
/** A solid before its move by `v`, and after it. */
export interface Lift {
  readonly from: Solid;
  readonly to: Solid;
  readonly v: Vec2;
}

/** `solid` as a lift that moves by `v`. */
export function liftOf(solid: Solid, v: Vec2): Lift {
  const { w, h, oneWay, cutCorner } = solid;
  const to = { x: solid.x + v.x, y: solid.y + v.y, w, h, oneWay, cutCorner };
  return { from: solid, to, v };
}

// [Carried]
/** Where a lift leaves a box, and whether it had no room. */
export interface Carried {
  readonly position: Vec2;
  readonly crushed: boolean;
  /** The way that it went. */
  readonly path: readonly Leg[];
}

// [rideTo]
/** Where a rider is headed if it goes `across`. `null` if `box` is no rider. */
export function rideTo(box: AABB, lift: Lift, across: number): AABB | null {
  const { v } = lift;
  if ((v.x === 0 && v.y === 0) || !standsOn(box, lift.from)) return null;
  const along = at(box, box.x + across, box.y);
  if (v.y === 0 && across === v.x) return along;
  // Its y comes from the new top, so that rounding cannot sink it.
  return onTop(along, lift.to);
}

// [caughtBy]
/** The face of `lift` that `box` would be more than `depth` behind at `end`. */
export function caughtBy(
  box: AABB,
  end: AABB,
  lift: Lift,
  depth: number,
): SolidHit | null {
  // Seen from the lift, the box moves by the difference of their moves.
  const v = towards(lift.v, towards(box, end));
  const to = shifted(box, v);
  const hit = hitOn(box, v, to, lift.from);
  if (hit === null) return null;
  // A flat face that is moving away pushes nothing.
  if (!isSlanted(hit.normal) && dot(lift.v, hit.normal) <= 0) return null;
  // It must get inside, or end on that face. A skim past a corner is neither.
  const endsOnIt = touchAt(box, v, 1, lift.from)?.rank === hit.rank;
  if (!endsOnIt && !getsInto(box, v, to, lift.from)) return null;
  const flush = onFace(end, lift.to, hit.normal);
  if (dot(towards(end, flush), hit.normal) <= depth) return null;
  return { ...hit, other: lift.to };
}

// [pushed]
/** `target`, pushed ahead of each face that would catch the box. */
export function pushed(box: AABB, target: AABB, lifts: readonly Lift[]): AABB {
  for (let i = 0; i < lifts.length; i++) {
    let first: SolidHit | null = null;
    for (const lift of lifts) {
      const hit = caughtBy(box, target, lift, 0);
      if (hit === null) continue;
      // A corner comes after every face, since it may be only a seam.
      // Times that differ only by rounding go by rank, and then by the list.
      const turn = hit.time + (hit.rank >= 2 ? 2 : hit.rank / 1024);
      if (first === null || turn < first.time - 1 / 4096)
        first = { ...hit, time: turn };
    }
    if (first === null) break;
    target = straightOut(target, first.other, first.normal);
  }
  return target;
}

// [shove]
/** Whether a box that got as far as `end` is still in the way of `lift`. */
export function crushes(lift: Lift, box: AABB, end: AABB): boolean {
  if (lift.to.oneWay !== undefined) return false;
  if (isInside(end, lift.to)) return true;
  return caughtBy(box, end, lift, slackOf(end)) !== null;
}

/** Sweeps a box towards `target`, or wherever the lifts push it from there. */
export function shove(
  box: AABB,
  target: AABB,
  lifts: readonly Lift[],
  solids: Solids,
): Carried {
  const goal = pushed(box, target, lifts);
  const moves = goal.x !== box.x || goal.y !== box.y;
  const free = moves ? freed(box, solids) : null;
  let path: Leg[] = [];
  if (free !== null) {
    path = slideTo(planTo(free, goal), solids);
    // Held by a wall, it can still ride up a slope that slides in under it.
    for (const lift of lifts) {
      const end = endOf(box, path);
      const hit = caughtBy(box, end, lift, slackOf(end));
      if (hit === null || !isSlanted(hit.normal)) continue;
      const above = onFace(end, lift.to, hit.normal);
      path = path.concat(slideTo(planTo(end, above), solids));
    }
  }
  const end = endOf(box, path);
  let crushed = false;
  for (const lift of lifts) if (crushes(lift, box, end)) crushed = true;
  return { position: { x: end.x, y: end.y }, crushed, path };
}

// [carry]
/**
 * Takes `box` along with a lift that is about to move by `v`, or pushes it.
 * Call this for each actor, and then move the lift. `solids` leaves it out.
 */
export function carry(
  box: AABB,
  lift: Solid,
  v: Vec2,
  solids: Solids,
): Carried {
  const moving = liftOf(lift, v);
  return shove(box, rideTo(box, moving, v.x) ?? box, [moving], solids);
}

// `walk`: `move`, with what a player expects of a character.
import { at, distance } from '../1-box/box.js';
import { slackOf } from '../1-box/gap.js';
import { freed } from '../3-move/escape.js';
import { endOf, planBy, planTo, type Leg, type Plan } from '../3-move/leg.js';
import { contactOf, moveOf, type Contact, type Move } from '../3-move/move.js';
import { MOST_LEGS, slideTo } from '../3-move/slide.js';
import type { AABB, Solids, Vec2 } from '../shapes.js';
import { pastCorner } from './detours.js';
import { floorsUnder, isFloor, type Gait } from './floor.js';
import { stretchAhead, stride, walkAlong } from './stride.js';

// [Walk]
/** What came of a walk. */
export interface Walk extends Move {
  /** What the box rests on at the end, or `null` if it is in the air. */
  readonly floor: Contact | null;
}

// [land]
/** Goes on from a `path` that met a floor. Gives any plan through the air. */
export function land(
  path: Leg[],
  solids: Solids,
  steepest: number,
): Plan | null {
  const { v, end, target } = path[path.length - 1]!;
  if (target.x === end.x) return null;
  const stretch = stretchAhead(end, target.x, solids, steepest);
  const next = stride(end, target.x, stretch, solids);
  // At the very foot of a ramp that it cannot get onto, it falls on.
  if (next.time === 0 && floorsUnder(end, solids, steepest).length === 0)
    return planTo(end, at(end, end.x, target.y));
  if (v.y >= 0) {
    walkAlong(path, solids, { step: 0, snap: 0, nudge: 0, steepest });
    return null;
  }
  // A ramp can lift a jump higher than it was headed. Nothing pulls it down.
  path.push(next);
  let x = target.x;
  for (const hit of next.hits) {
    if (!isFloor(hit.normal, steepest)) x = next.end.x;
  }
  return planTo(next.end, at(end, x, Math.min(next.end.y, target.y)));
}

// [fly]
/**
 * Adds to `path` a slide through the air, up to the first hit that a walker
 * takes in its own way. Gives the plan from there, if there is more to do.
 */
export function fly(
  path: Leg[],
  plan: Plan,
  solids: Solids,
  gait: Gait,
): Plan | null {
  for (const leg of slideTo(plan, solids)) {
    const { end, target, hits } = leg;
    // A fall that goes on down the slope just met is no second contact.
    const last = path[path.length - 1]?.hits[0]?.other;
    const again = hits.length === 1 && hits[0]!.other === last;
    path.push(again && leg.time === 0 ? { ...leg, cleared: true } : leg);
    const isCeiling = hits[0]?.normal.y === 1;
    const rest = isCeiling ? pastCorner(path, solids, gait) : null;
    if (rest !== null || leg.time === 1) return rest;
    for (const { normal } of hits) {
      if (isFloor(normal, gait.steepest))
        return land(path, solids, gait.steepest);
    }
    // A steep slope is a wall to what pushes at it. Only a fall slides on it.
    for (const { normal } of hits) {
      if (normal.y < 0 && leg.v.x * normal.x < 0)
        return planTo(end, at(end, end.x, target.y));
    }
  }
  return null;
}

// [walkTo]
/** The legs of a walk, for a box that starts free. */
export function walkTo(plan: Plan, solids: Solids, gait: Gait): Leg[] {
  const { from, v, target } = plan;
  const path: Leg[] = [];
  const floors = v.y < 0 ? [] : floorsUnder(from, solids, gait.steepest);
  if (floors.length > 0) {
    // As in `move`, a floor that it is pressed against gives a contact.
    const hits = v.y > 0 ? floors : [];
    path.push({ from, v, target, end: from, time: 0, hits, cleared: false });
    walkAlong(path, solids, gait);
    return path;
  }
  const slack = slackOf(from);
  while (path.length < MOST_LEGS + 8 * solids.length) {
    const rest = fly(path, plan, solids, gait);
    if (rest === null) break;
    // It is wedged if it cannot even go straight up or down.
    if (plan.v.x === 0 && distance(plan.from, rest.from) <= slack) break;
    plan = rest;
  }
  return path;
}

// [floorOf]
/** The flattest face that `box` stands on, as a contact at the move's end. */
export function floorOf(
  box: AABB,
  solids: Solids,
  steepest: number,
): Contact | null {
  let floor: Contact | null = null;
  for (const hit of floorsUnder(box, solids, steepest)) {
    if (floor === null || hit.normal.y <= floor.normal.y - 1 / 65536)
      floor = contactOf(hit, 1, box);
  }
  return floor;
}

// [walk]
/** Moves a character by `v`. On a floor it keeps all of `v.x`, up or down. */
export function walk(
  box: AABB,
  v: Vec2,
  solids: Solids,
  { step = 0, snap = 0, nudge = 0, steepest = 1 }: Partial<Gait> = {},
): Walk {
  const gait = { step, snap, nudge, steepest };
  const free = freed(box, solids);
  const path = free === null ? [] : walkTo(planBy(free, v), solids, gait);
  const floor = floorOf(endOf(box, path), solids, steepest);
  return { ...moveOf(box, path), floor };
}

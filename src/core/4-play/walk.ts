// `walk`: `move`, with what a player expects of a character.
import { at, shifted, towards } from '../1-box/box.js';
import { freed } from '../3-move/escape.js';
import { DOWN } from '../3-move/ground.js';
import { endOf, type Leg } from '../3-move/leg.js';
import { moveOf, type Contact, type Move } from '../3-move/move.js';
import { MOST_LEGS, slideTo } from '../3-move/slide.js';
import type { AABB, Solids, Vec2 } from '../shapes.js';
import { aimPast, detour, pastCorner } from './detours.js';
import { floorsUnder, isFloor, type Gait } from './floor.js';
import { stretchAhead, stride, walkAlong } from './stride.js';

// [Walk]
/** What came of a walk. */
export interface Walk extends Move {
  /** What the box rests on at the end, or `null` if it is in the air. */
  readonly floor: Contact | null;
}

// [land]
/**
 * Goes on from a leg that met a floor, and adds those legs to `path`. Gives
 * where the rest of the move is headed through the air, if any is left.
 */
export function land(
  path: Leg[],
  leg: Leg,
  solids: Solids,
  steepest: number,
): AABB | null {
  const { end, target } = leg;
  if (target.x === end.x) return null;
  const stretch = stretchAhead(end, target.x, solids, steepest);
  const next = stride(end, target.x, stretch, solids);
  const stands = floorsUnder(end, solids, steepest).length > 0;
  // At the very foot of a ramp that it cannot get onto, it falls on.
  if (next.time === 0 && !stands) return at(end, end.x, target.y);
  if (leg.v.y >= 0) {
    const gait = { step: 0, snap: 0, nudge: 0, steepest };
    walkAlong(path, end, target.x, solids, gait);
    return null;
  }
  // A ramp can lift a jump higher than it was headed. Nothing pulls it down.
  path.push(next);
  const y = Math.min(next.end.y, target.y);
  for (const hit of next.hits) {
    if (!isFloor(hit.normal, steepest)) return at(end, next.end.x, y);
  }
  return at(end, target.x, y);
}

// [fly]
/**
 * Slides through the air, as far as the first hit that a walker takes in its
 * own way. Gives where the rest of the move is headed from there, if anywhere.
 */
export function fly(
  path: Leg[],
  legs: readonly Leg[],
  v: Vec2,
  solids: Solids,
  gait: Gait,
): AABB | null {
  for (const leg of legs) {
    const { end, target } = leg;
    let past: AABB | null = null;
    if (leg.hits[0]?.normal.y === 1)
      past = pastCorner(end, v, DOWN, solids, gait);
    // A fall that goes on down the slope just met is no second contact.
    const last = path[path.length - 1]?.hits[0]?.other;
    const again =
      leg.time === 0 && leg.hits.length === 1 && leg.hits[0]!.other === last;
    path.push(past !== null || again ? { ...leg, cleared: true } : leg);
    if (leg.time === 1) return null;
    if (past !== null) {
      path.push(detour(end, past));
      return aimPast(end, past, target);
    }
    for (const { normal } of leg.hits) {
      if (isFloor(normal, gait.steepest))
        return land(path, leg, solids, gait.steepest);
    }
    // A steep slope is a wall to what pushes at it. Only a fall slides on it.
    for (const { normal } of leg.hits) {
      if (normal.y < 0 && leg.v.x * normal.x < 0)
        return at(end, end.x, target.y);
    }
  }
  return null;
}

// [walkTo]
/** The legs of a walk by `v` towards `target`, for a box that starts free. */
export function walkTo(
  box: AABB,
  v: Vec2,
  target: AABB,
  solids: Solids,
  gait: Gait,
): Leg[] {
  const path: Leg[] = [];
  const floors = v.y < 0 ? [] : floorsUnder(box, solids, gait.steepest);
  if (floors.length > 0) {
    // As in `move`, a floor that it is pressed against gives a contact.
    const hits = v.y > 0 ? floors : [];
    path.push({
      from: box,
      v,
      target,
      end: box,
      time: 0,
      hits,
      cleared: false,
    });
    walkAlong(path, box, target.x, solids, gait);
    return path;
  }
  let rest = fly(path, slideTo(box, v, target, solids), v, solids, gait);
  while (rest !== null && path.length < MOST_LEGS + 8 * solids.length) {
    const from = endOf(box, path);
    const legs = slideTo(from, towards(from, rest), rest, solids);
    rest = fly(path, legs, v, solids, gait);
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
  for (const { normal, other } of floorsUnder(box, solids, steepest)) {
    if (floor !== null && normal.y > floor.normal.y - 1 / 65536) continue;
    floor = { time: 1, normal, position: { x: box.x, y: box.y }, other };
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
  let path: Leg[] = [];
  if (free !== null) path = walkTo(free, v, shifted(free, v), solids, gait);
  const floor = floorOf(endOf(box, path), solids, steepest);
  return { ...moveOf(box, path), floor };
}

import type { AABB, Vec2 } from '#core';
import {
  at,
  move,
  planBy,
  shifted,
  slideAlong,
  sweepLeg,
  towards,
  type Contact,
} from '#code/swept';
import type { Player } from './player';

export function stopDead(
  box: AABB,
  v: Vec2,
  solids: readonly AABB[],
): AABB {
  const leg = sweepLeg(planBy(box, v), solids);
  // The rest of the move is thrown away, on both axes.
  return leg.end;
}

export function unsweptSlide(
  box: AABB,
  v: Vec2,
  solids: readonly AABB[],
): AABB {
  const leg = sweepLeg(planBy(box, v), solids);
  const first = leg.hits[0];
  if (first === undefined) return leg.end;
  const rest = towards(leg.end, leg.target);
  // The right place to head for, but nothing checks the way.
  return shifted(leg.end, slideAlong(rest, first.normal));
}

export function touchedFloor(
  contacts: readonly Contact[],
): boolean {
  for (const contact of contacts) {
    if (contact.normal.y < 0) return true;
  }
  return false;
}

export function restingUpdate(
  player: Player,
  gravity: number,
  solids: readonly AABB[],
): Player {
  const v = { x: player.velocity.x, y: player.velocity.y };
  // Why fall when we are on the ground already?
  if (!player.grounded) v.y += gravity;
  const moved = move(player.box, v, solids);
  const box = at(player.box, moved.position.x, moved.position.y);
  for (const contact of moved.contacts) {
    if (contact.normal.x !== 0) v.x = 0;
    if (contact.normal.y !== 0) v.y = 0;
  }
  const grounded = touchedFloor(moved.contacts);
  return { box, velocity: v, grounded };
}

export function reverse(v: Vec2, normal: Vec2): Vec2 {
  // Even if it is leaving the face already.
  if (normal.x !== 0) return { x: -v.x, y: v.y };
  return { x: v.x, y: -v.y };
}

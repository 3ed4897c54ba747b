// A walk seen from above. Nothing is a floor, so all that is left is to nudge, on every side.
import { towards } from '../1-box/box.js';
import { isSlanted } from '../1-box/ramp.js';
import type { Leg } from '../3-move/leg.js';
import { MOST_LEGS, slideTo } from '../3-move/slide.js';
import { aimPast, detour, pastCorner } from '../4-play/detours.js';
import type { Gait } from '../4-play/floor.js';
import { walkTo } from '../4-play/walk.js';
import type { AABB, Solids, Vec2 } from '../types.js';
import type { Mover } from './react.js';

/** A `steepest` below 0 stands for a world that is seen from above. */
export function walkerOf(gait: Gait): Mover {
  const walker = gait.steepest < 0 ? glideTo : walkTo;
  return (box, v, target, solids) => walker(box, v, target, solids, gait);
}

function glideTo(box: AABB, v: Vec2, target: AABB, solids: Solids, gait: Gait): Leg[] {
  const path: Leg[] = [];
  let legs = slideTo(box, v, target, solids);
  for (let leg = legs.shift(); leg; leg = legs.shift()) {
    const normal = leg.hits[0]?.normal;
    const mayNudge = normal && !isSlanted(normal) && path.length < MOST_LEGS;
    const past = mayNudge ? pastCorner(leg.end, v, normal, solids, gait) : null;
    path.push(past ? { ...leg, cleared: true } : leg);
    if (!past || leg.time === 1) continue;
    path.push(detour(leg.end, past));
    const rest = aimPast(leg.end, past, leg.target);
    legs = slideTo(past, towards(past, rest), rest, solids);
  }
  return path;
}

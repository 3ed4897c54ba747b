// A walk seen from above. Nothing is a floor, so all that is left is to nudge, on every side.
import { isSlanted } from '../1-box/ramp.js';
import type { Leg, Plan } from '../3-move/leg.js';
import { MOST_LEGS, slideTo } from '../3-move/slide.js';
import { pastCorner } from '../4-play/detours.js';
import type { Gait } from '../4-play/floor.js';
import type { Solids } from '../types.js';

export function glideTo(plan: Plan, solids: Solids, gait: Gait): Leg[] {
  const path: Leg[] = [];
  let legs = slideTo(plan, solids);
  for (let leg = legs.shift(); leg; leg = legs.shift()) {
    path.push(leg);
    if (!leg.hits[0] || isSlanted(leg.hits[0].normal) || path.length > MOST_LEGS) continue;
    const rest = pastCorner(path, solids, gait);
    if (rest) legs = slideTo(rest, solids);
  }
  return path;
}

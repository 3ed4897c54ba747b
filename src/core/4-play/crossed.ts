// What a move passed through, for coins and spikes.
import { towards } from '../1-box/box.js';
import { slackOf } from '../1-box/gap.js';
import { isInside } from '../1-box/gaps.js';
import { getsInto } from '../3-move/hit.js';
import type { Leg } from '../3-move/leg.js';
import type { Move } from '../3-move/move.js';
import type { Solid, Solids } from '../shapes.js';
import { ballHit, distanceTo } from './ball-hit.js';

// [crosses]
/** Whether a box, or a `round` ball, is inside `thing` anywhere on a leg. */
export function crosses(leg: Leg, thing: Solid, round: boolean): boolean {
  const { from, end } = leg;
  const v = towards(from, end);
  if (!round) return isInside(from, thing) || getsInto(from, v, end, thing);
  const core = { x: from.x, y: from.y, r: (from.w - slackOf(from)) / 2 };
  return distanceTo(core, thing) < core.r || ballHit(core, v, thing) !== null;
}

// [crossed]
/** Those of `things` that a move was inside at any point of its real path. */
export function crossed(result: Move, things: Solids): Solid[] {
  const found: Solid[] = [];
  for (const thing of things) {
    for (const leg of result.path) {
      if (!crosses(leg, thing, result.round)) continue;
      found.push(thing);
      break;
    }
  }
  return found;
}

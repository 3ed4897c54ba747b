// Walking along floors, one straight piece at a time.
import { at } from '../1-box/box.js';
import { before, UP } from '../1-box/face.js';
import { gap, slackOf } from '../1-box/gap.js';
import { facing, onTop } from '../1-box/ramp.js';
import { touchAt } from '../3-move/hit.js';
import { sweepLeg, type Leg } from '../3-move/leg.js';
import { MOST_LEGS } from '../3-move/slide.js';
import type { AABB, Solid, Solids, Vec2 } from '../shapes.js';
import { detour, getPast, nextFloor, settle } from './detours.js';
import { isFloor, type Gait } from './floor.js';

// [Stretch]
/** A straight piece of floor: its drop for each unit across, and its end. */
export interface Stretch {
  readonly drop: number;
  readonly stop: number;
  readonly floor: Solid;
}

// [stretchOn]
/** The piece of `floor` that `box` would walk on next. `way` is -1 or 1. */
export function stretchOn(
  box: AABB,
  way: number,
  floor: Solid,
  steepest: number,
): Stretch | null {
  // Down and a hair onward: a floor that starts here counts, one that ends not.
  const hit = touchAt(box, { x: way / 65536, y: 1 }, 0, floor);
  if (hit === null || hit.normal.y >= 0) return null;
  const left = before(floor.x, box.w);
  const right = floor.x + floor.w;
  let stop = way > 0 ? right : left;
  let drop = 0;
  if (floor.cutCorner !== undefined && facing(floor).y < 0) {
    const downhill = facing(floor).x;
    const peak = downhill < 0 ? before(right, box.w) : floor.x;
    const peakIsAhead = gap(box.x, peak, slackOf(box)) * way > 0;
    if (peakIsAhead) stop = peak;
    // Once its corner is over the peak, the box lies level.
    if (hit.normal.x !== 0 && (peakIsAhead || way === downhill)) {
      if (!isFloor(hit.normal, steepest)) return null;
      drop = (way * downhill * floor.h) / floor.w;
    }
  }
  return { drop, stop, floor };
}

// [stretchAhead]
/** Of the floors ahead, the one that rises most. The others run into it. */
export function stretchAhead(
  box: AABB,
  x: number,
  solids: Solids,
  steepest: number,
): Stretch | null {
  let best: Stretch | null = null;
  for (const solid of solids) {
    // A plain box is level, so it beats only a floor that drops.
    if (best !== null && best.drop <= 0 && !solid.cutCorner) continue;
    const stretch = stretchOn(box, x > box.x ? 1 : -1, solid, steepest);
    if (stretch === null) continue;
    if (best === null || stretch.drop < best.drop) best = stretch;
  }
  return best;
}

// [stride]
/** The leg towards `x` along a stretch. With none, it goes on level. */
export function stride(
  box: AABB,
  x: number,
  stretch: Stretch | null,
  solids: Solids,
): Leg {
  let to = at(box, x, box.y);
  let drop = 0;
  if (stretch !== null) {
    drop = stretch.drop;
    const slack = slackOf(box) / (1 + Math.abs(drop));
    const endsFirst = gap(stretch.stop, x, slack) * (x - box.x) > 0;
    if (endsFirst) to = at(box, stretch.stop, box.y);
    if (drop !== 0) to = onTop(to, stretch.floor);
  }
  const across = to.x - box.x;
  const v = { x: across, y: Math.abs(across) * drop };
  const { end, hits } = sweepLeg({ from: box, v, target: to }, solids);
  // On a floor only x counts, so it is x that tells the time.
  const target = at(box, x, end.y);
  const done = hits.length > 0 ? hits[0]!.time : 1;
  const time = (done * across) / (x - box.x);
  return { from: box, v, target, end, time, hits, cleared: false };
}

// [walkAlong]
/** Takes a `path` that ends on a floor on to its target's x, or to a wall. */
export function walkAlong(path: Leg[], solids: Solids, gait: Gait): void {
  const { step, steepest } = gait;
  let box = path[path.length - 1]!.end;
  const { x } = path[path.length - 1]!.target;
  if (box.x === x) return;
  let arrived = false;
  let stretch: Stretch | null = null;
  while (!arrived && path.length < MOST_LEGS + 8 * solids.length) {
    stretch = stretchAhead(box, x, solids, steepest);
    let leg = stretch === null ? nextFloor(box, solids, gait) : null;
    leg ??= stride(box, x, stretch, solids);
    box = leg.end;
    arrived = leg.time === 1;

    let wall: Vec2 | null = null;
    for (const hit of leg.hits) {
      if (!isFloor(hit.normal, steepest)) wall = hit.normal;
    }
    let above: AABB | null = null;
    if (wall !== null && wall.y === 0)
      above = getPast(box, wall, UP, step, solids, steepest);
    path.push(above === null ? leg : { ...leg, cleared: true });
    if (wall === null) continue;
    if (above === null || arrived) break;
    path.push(detour(box, above));
    box = above;
  }
  // Most walks end flush on a floor, and short of its end.
  if (arrived && stretch !== null && onTop(box, stretch.floor).y === box.y) {
    if (gap(box.x, stretch.stop, slackOf(box)) !== 0) return;
  }
  const last = settle(box, solids, gait);
  if (last !== null) path.push(last);
}

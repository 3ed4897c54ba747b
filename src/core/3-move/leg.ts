// A leg: one straight part of a move, as far as the first hit.
import { at, dot, overlaps, shifted, towards } from '../1-box/box.js';
import { slackOf } from '../1-box/gap.js';
import { isInside } from '../1-box/gaps.js';
import { isSlanted, onFace } from '../1-box/ramp.js';
import type { AABB, Solids, Vec2 } from '../shapes.js';
import { firstHits } from './first-hits.js';
import { touchAt, type SolidHit } from './hit.js';

// [Plan]
/** A straight move that is yet to be swept: by `v`, which leads to `target`. */
export interface Plan {
  readonly from: AABB;
  readonly v: Vec2;
  readonly target: AABB;
}

/** A plan has a copy of `box`, since a game goes on to change its own. */
export function planBy(box: AABB, v: Vec2): Plan {
  const from = at(box, box.x, box.y);
  return { from, v, target: shifted(from, v) };
}

export function planTo(box: AABB, target: AABB): Plan {
  return { from: at(box, box.x, box.y), v: towards(box, target), target };
}

// [Leg]
/** One straight part of a move: a plan, and what came of it. */
export interface Leg extends Plan {
  /** Where it stopped, and what share of `v` that took. */
  readonly end: AABB;
  readonly time: number;
  /** What stopped it, if anything did. */
  readonly hits: readonly SolidHit[];
  /** True if those give no contact, as a stair that a walker climbs. */
  readonly cleared: boolean;
}

// [backOff]
/** `box`, drawn back to the face that was hit if it is past it. */
export function backOff(box: AABB, hit: SolidHit): AABB {
  const flush = onFace(box, hit.other, hit.normal);
  return dot(towards(box, flush), hit.normal) > 0 ? flush : box;
}

// [stopAt]
/** Where `box` stops for its first hits: on the face, and inside nothing. */
export function stopAt(
  box: AABB,
  v: Vec2,
  target: AABB,
  hits: readonly SolidHit[],
  solids: Solids,
): AABB {
  let first = hits[0];
  if (first === undefined) return target;
  // Between a sloped floor and a sloped ceiling, the floor places it.
  for (const hit of hits) if (hit.normal.y < first.normal.y) first = hit;
  const time = first.time;
  let there = target;
  if (time < 1) there = at(box, box.x + v.x * time, box.y + v.y * time);
  // `p + v·t` rounds, so the axis that was hit comes from the face.
  let end = onFace(there, first.other, first.normal);
  // Other faces may be met at the same time.
  for (const solid of solids) {
    if (!overlaps(end, solid)) continue;
    const touch = touchAt(box, v, time, solid);
    if (touch === null || touch.normal.y * first.normal.y < 0) continue;
    if (!isSlanted(touch.normal) || touch.rank === first.rank)
      end = backOff(end, touch);
  }
  if (end.x === there.x && end.y === there.y) return end;
  // That shift was not swept. It must be tiny, and lead into nothing.
  if (Math.abs(end.y - there.y) > slackOf(box) + slackOf(there)) return there;
  for (const solid of solids) {
    if (isInside(end, solid) && !isInside(there, solid)) return there;
  }
  return end;
}

// [sweepLeg]
/** Sweeps a box as planned, as far as the first solid. */
export function sweepLeg({ from, v, target }: Plan, solids: Solids): Leg {
  const hits = firstHits(from, v, target, solids);
  const end = stopAt(from, v, target, hits, solids);
  const time = hits[0]?.time ?? 1;
  // Being set on a slant must not give a level move a rise or a fall.
  if (v.y === 0 && end.y !== target.y) target = at(target, target.x, end.y);
  return { from, v, target, end, time, hits, cleared: false };
}

// [endOf]
/** Where a box is after a path of legs. */
export function endOf(box: AABB, path: readonly Leg[]): AABB {
  return path[path.length - 1]?.end ?? box;
}

// How a world finds the solids for a move, which takes a plain list. The move is made among those
// on its straight way. A ramp, a bounce or a step can lead off that, and then it is made again.
import { between } from '../1-box/face.js';
import { slackOf } from '../1-box/gap.js';
import type { Leg, Plan } from '../3-move/leg.js';
import type { AABB, Vec2 } from '../types.js';
import type { Filed, Grid } from './grid.js';

/** The bodies on a move's straight way. `reach` is how far from its path it may look on each axis. */
export function onItsWay<B extends Filed>(grid: Grid<B>, plan: Plan, reach: Vec2): B[] {
  return grid.search(plan.from, plan.target, reach.x + 4 * slackOf(plan.from), reach.y);
}

/** All the bodies around a path that left its straight way, or `null` if it kept to that. */
export function offItsWay<B extends Filed>(
  grid: Grid<B>,
  { from, v, target }: Plan,
  reach: Vec2,
  path: readonly Leg[],
): B[] | null {
  // Getting out of a solid looks `w + h` away, whether or not it finds a place.
  let stray = path[0]?.from.x === from.x && path[0].from.y === from.y ? 0 : from.w + from.h;
  for (let i = 0; i < path.length; i++) {
    const { x, y } = path[i]!.end;
    // Between two ends, the ways to them point apart.
    if ((x - from.x) * (x - target.x) <= 0 && (y - from.y) * (y - target.y) <= 0) continue;
    const aside = Math.abs(x - between(x, from.x, target.x));
    stray = Math.max(stray, aside, Math.abs(y - between(y, from.y, target.y)));
  }
  // A long diagonal is searched along its path only, so even a slide leaves what was searched.
  const slid = path.length > 1 && Math.min(Math.abs(v.x), Math.abs(v.y)) > grid.size;
  if (!slid && (stray === 0 || stray <= 2 * slackOf(from))) return null;
  return inBounds(grid, from, target, reach.x + reach.y + 4 * slackOf(from) + 2 * stray);
}

/** The bodies within `margin` of the whole rectangle around a move. */
export function inBounds<B extends Filed>(grid: Grid<B>, box: AABB, to: Vec2, margin: number): B[] {
  const [w, h] = [Math.abs(to.x - box.x) + box.w, Math.abs(to.y - box.y) + box.h];
  const area = { x: Math.min(box.x, to.x), y: Math.min(box.y, to.y), w, h };
  return grid.search(area, area, margin);
}

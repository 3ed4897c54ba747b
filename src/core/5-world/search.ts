// How a world finds the solids for a move, which takes a plain list.
import { slackOf } from '../1-box/gap.js';
import type { Leg } from '../3-move/leg.js';
import type { AABB, Vec2 } from '../types.js';
import type { Filed, Grid } from './grid.js';

/** How far the corner of `box` strays from the rectangle between it and `to`. */
function strayOf(path: readonly Leg[], box: AABB, to: Vec2): number {
  const beyond = (p: number, a: number, b: number): number =>
    (p - a) * (p - b) <= 0 ? 0 : Math.min(Math.abs(p - a), Math.abs(p - b));
  // Getting out of a solid looks `w + h` away, whether or not it finds a place.
  let stray = path[0]?.from === box ? 0 : box.w + box.h;
  for (const { end } of path)
    stray = Math.max(stray, beyond(end.x, box.x, to.x), beyond(end.y, box.y, to.y));
  return stray;
}

/**
 * Plays a move among the bodies on its straight way. A ramp, a bounce or a step can lead off that
 * way, and then it is played again among more. `reach` is how far from its path it may look.
 */
export function playAmong<B extends Filed, T extends { readonly path: readonly Leg[] }>(
  grid: Grid<B>,
  box: AABB,
  to: Vec2,
  reach: number,
  play: (bodies: readonly B[]) => T,
): T {
  const slack = 2 * slackOf(box);
  const margin = reach + 2 * slack;
  let bodies = grid.search(box, to, margin);
  let result = play(bodies);
  // A long diagonal is searched along its path only, so even a slide leaves what was searched.
  const [w, h] = [Math.abs(to.x - box.x), Math.abs(to.y - box.y)];
  let covered = w > grid.size && h > grid.size && result.path.length > 1 ? -1 : slack;
  for (let stray; (stray = strayOf(result.path, box, to)) > covered;) {
    covered = 2 * stray;
    const area = { x: Math.min(box.x, to.x), y: Math.min(box.y, to.y), w: w + box.w, h: h + box.h };
    const more = grid.search(area, area, covered + margin);
    if (more.length > bodies.length) result = play((bodies = more));
  }
  return result;
}

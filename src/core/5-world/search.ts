// How a world finds the solids for a move, which takes a plain list.
import { between } from '../1-box/face.js';
import { slackOf } from '../1-box/gap.js';
import type { Leg, Plan } from '../3-move/leg.js';
import type { Filed, Grid } from './grid.js';

/** How far a path strays from the rectangle between its start and its target. */
function strayOf(path: readonly Leg[], { from, target }: Plan): number {
  // Getting out of a solid looks `w + h` away, whether or not it finds a place.
  let stray = path[0]?.from.x === from.x && path[0].from.y === from.y ? 0 : from.w + from.h;
  for (let i = 0; i < path.length; i++) {
    const { x, y } = path[i]!.end;
    // Between two ends, the ways to them point apart.
    if ((x - from.x) * (x - target.x) <= 0 && (y - from.y) * (y - target.y) <= 0) continue;
    const aside = Math.abs(x - between(x, from.x, target.x));
    stray = Math.max(stray, aside, Math.abs(y - between(y, from.y, target.y)));
  }
  return stray;
}

/**
 * Plays a move among the bodies on its straight way. A ramp, a bounce or a step can lead off that
 * way, and then it is played again among more. `reach` is how far from its path it may look.
 */
export function playAmong<B extends Filed, T extends { readonly path: readonly Leg[] }>(
  grid: Grid<B>,
  plan: Plan,
  reach: number,
  play: (bodies: readonly B[]) => T,
): T {
  const { from, target } = plan;
  const slack = 2 * slackOf(from);
  for (let bodies = grid.search(from, target, reach + 2 * slack); ;) {
    const result = play(bodies);
    if (bodies.length === 0) return result;
    const stray = strayOf(result.path, plan);
    const w = Math.abs(target.x - from.x);
    const h = Math.abs(target.y - from.y);
    // A long diagonal is searched along its path only, so even a slide leaves what was searched.
    const slid = w > grid.size && h > grid.size && result.path.length > 1;
    if (stray <= slack && !slid) return result;
    const [x, y] = [Math.min(from.x, target.x), Math.min(from.y, target.y)];
    const area = { x, y, w: w + from.w, h: h + from.h };
    const more = grid.search(area, area, reach + 2 * (slack + stray));
    if (more.length <= bodies.length) return result;
    bodies = more;
  }
}

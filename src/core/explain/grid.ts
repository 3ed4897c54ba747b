// What the broad phase does for a move, for the figures. It listens to the world's own grid.
import { slackOf } from '../1-box/gap.js';
import { Grid, type Filed } from '../5-world/grid.js';
import type { AABB, Vec2 } from '../types.js';

export interface GridExplanation<S> {
  /** The cells that are looked up. None if the grid finds it quicker to look at everything. */
  readonly cells: readonly AABB[];
  /** The solids in those cells that the move's bounds reach: all that get swept. */
  readonly candidates: readonly S[];
}

export function explainGrid<S extends AABB>(
  box: AABB,
  v: Vec2,
  solids: readonly S[],
  size: number,
): GridExplanation<S> {
  const grid = new Grid<Filed>(size);
  solids.forEach(({ x, y, w, h }, order) =>
    grid.add({ x, y, w, h, order, keys: [], stale: false }),
  );
  const cells = new Map<string, AABB>();
  grid.trace = (c, r) => cells.set(`${c},${r}`, { x: c * size, y: r * size, w: size, h: size });
  const found = grid.search(box, { x: box.x + v.x, y: box.y + v.y }, 2 * slackOf(box));
  return { cells: [...cells.values()], candidates: found.map(({ order }) => solids[order]!) };
}

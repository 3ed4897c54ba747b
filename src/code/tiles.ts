// A game's own tile array as solids.
import { isBuried } from '#core/1-box/gaps';
import type { AABB, Solid, Solids, Vec2 } from '#core/shapes';

// [Tiles]
/** `tiles[row][column]` is 0 where it is empty. So is all outside the map. */
export type Tiles = readonly (readonly number[])[];

// [Kinds]
/** What a tile is. A ramp goes by the name of its cut corner. */
export type Kind = 'empty' | 'wall' | 'ledge' | NonNullable<Solid['cutCorner']>;

/** Each tile number's kind. Unless listed, 0 is empty and the rest walls. */
export type Kinds = Readonly<Record<number, Kind>>;

// [tilesAround]
/** The solid tiles within `margin` of a move, as squares of side `size`. */
export function tilesAround(
  tiles: Tiles,
  size: number,
  box: AABB,
  v: Vec2,
  margin: number,
  kinds?: Kinds,
): Solid[] {
  const left = box.x + Math.min(v.x, 0) - margin;
  const right = box.x + box.w + Math.max(v.x, 0) + margin;
  const top = box.y + Math.min(v.y, 0) - margin;
  const bottom = box.y + box.h + Math.max(v.y, 0) + margin;
  // Round down, not towards zero, and stay inside the map.
  const firstColumn = Math.max(Math.floor(left / size), 0);
  const firstRow = Math.max(Math.floor(top / size), 0);
  const lastRow = Math.min(Math.floor(bottom / size), tiles.length - 1);
  const solids: Solid[] = [];
  for (let row = firstRow; row <= lastRow; row++) {
    const cells = tiles[row] ?? [];
    const lastColumn = Math.min(Math.floor(right / size), cells.length - 1);
    for (let column = firstColumn; column <= lastColumn; column++) {
      const cell = cells[column] ?? 0;
      if (cell === 0 && kinds === undefined) continue;
      const kind = kinds?.[cell] ?? (cell === 0 ? 'empty' : 'wall');
      if (kind === 'empty') continue;
      const tile = { x: column * size, y: row * size, w: size, h: size };
      if (kind === 'wall') solids.push(tile);
      else if (kind === 'ledge') solids.push({ ...tile, oneWay: 'top' });
      else solids.push({ ...tile, cutCorner: kind });
    }
  }
  return solids;
}

// [tilesNear]
/**
 * All the solid tiles that `move` or `walk` needs to take `box` by `v`,
 * with a `step`, `snap` and `nudge` of up to one tile. Pass lifts and crates
 * as `others`, and they come back in the list, after the tiles.
 */
export function tilesNear(
  tiles: Tiles,
  size: number,
  box: AABB,
  v: Vec2,
  kinds?: Kinds,
  others: Solids = [],
): Solid[] {
  // A ramp can turn a move any way, but never makes it longer.
  const turn = Math.abs(v.x) + Math.abs(v.y);
  // A jump can be nudged aside. Any other move can go up or down stairs.
  const aside = v.y < 0 ? turn + size : turn;
  const down = v.y < 0 ? turn : turn + size + Math.abs(v.x);
  // A step onto a ledge can be followed at once by a step onto a wall.
  const up = v.y < 0 ? turn : down + size;
  const w = box.w + 2 * aside;
  const area = { x: box.x - aside, y: box.y - up, w, h: box.h + up + down };
  const still = { x: 0, y: 0 };
  let near = tilesAround(tiles, size, area, still, size / 64, kinds);
  if (isBuried(box, near) || isBuried(box, others)) {
    // Getting out looks much further, so only a buried box pays for that.
    const margin = size / 64 + box.w + box.h;
    near = tilesAround(tiles, size, area, still, margin, kinds);
  }
  for (const other of others) near.push(other);
  return near;
}

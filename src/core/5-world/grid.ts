// The broad phase: boxes filed under the square cells that they cover.
import type { AABB, Vec2 } from '../types.js';

export interface Filed extends AABB {
  /** Its place in every list. */
  readonly order: number;
  /** The cells that it is filed under. Its grid keeps these. */
  keys: readonly number[];
}

/** A box that covers more cells than this is filed under `LARGE`, which every search visits. */
const MOST_CELLS = 128;
const LARGE = -1;

/** Cells 32,768 apart share a key. That costs only a wasted test, and keeps keys small and fast. */
const keyOf = (column: number, row: number): number => ((column & 0x7fff) << 15) | (row & 0x7fff);

/** A box that ends on a line is not in the next cell. */
function keysOf({ x, y, w, h }: AABB, size: number): number[] {
  const [left, top] = [Math.floor(x / size), Math.floor(y / size)];
  const columns = Math.max(Math.ceil((x + w) / size) - left, 1);
  const count = columns * Math.max(Math.ceil((y + h) / size) - top, 1);
  if (!(count <= MOST_CELLS)) return [LARGE];
  const keys = new Array<number>(count);
  for (let i = 0; i < count; i++) keys[i] = keyOf(left + (i % columns), top + ((i / columns) | 0));
  return keys;
}

export class Grid<B extends Filed> {
  readonly #cells = new Map<number, B[]>();
  /** How many times a cell has been emptied since the empty ones were dropped. */
  #emptied = 0;
  /** Boxes that have moved, to be filed by the next search. */
  readonly moved = new Set<B>();
  /** Where given, it is told of each cell that a search visits. */
  declare trace?: (column: number, row: number) => void;

  /** A search also finds what is in the grid `under` this one. */
  constructor(
    readonly size: number,
    private readonly under?: Grid<B>,
  ) {}

  /** Files a box where it is now, and takes it from where it was. */
  add(box: B): void {
    const keys = keysOf(box, this.size);
    if (keys.length === box.keys.length && keys.every((key, i) => key === box.keys[i])) return;
    this.remove(box);
    for (const key of (box.keys = keys)) {
      const cell = this.#cells.get(key) ?? [];
      // A fresh array is exactly as long as it needs to be, where `push` would reserve 16 more.
      if (cell.length > 16) cell.push(box);
      else this.#cells.set(key, cell.concat(box));
    }
  }

  remove(box: B): void {
    this.moved.delete(box);
    for (const key of box.keys) {
      const cell = this.#cells.get(key)!;
      cell.splice(cell.indexOf(box), 1);
      if (cell.length === 0) this.#emptied++;
    }
    // A large Map slows down when one key is deleted and added over and over, as a lift would do.
    // So empty cells stay, and are dropped together now and then.
    if (this.#emptied <= this.#cells.size / 2) return;
    for (const [key, cell] of this.#cells) if (cell.length === 0) this.#cells.delete(key);
    this.#emptied = 0;
  }

  /** What `box` could come within `margin` of on its way to `to`, in order. */
  search(box: AABB, to: Vec2, margin: number): B[] {
    if (this.moved.size > 0) {
      for (const moved of this.moved) this.add(moved);
      this.moved.clear();
    }
    const { size } = this;
    const { x, y, w, h } = box;
    const width = Math.abs(to.x - x);
    const height = Math.abs(to.y - y);
    // The sums below round, so the search is widened by more than that can lose.
    const by = margin + (Math.abs(x) + Math.abs(y) + width + height + w + h + size) * 1e-14;
    // A long diagonal is taken in halves, so that it visits its path and not its whole bounds.
    if (Math.min(width, height) > size + w + h + by && width + height < 4096 * size) {
      const half = { x: x + (to.x - x) / 2, y: y + (to.y - y) / 2, w, h };
      return inOrder(this.search(box, half, margin).concat(this.search(half, to, margin)));
    }
    area.left = (to.x < x ? to.x : x) - by;
    area.top = (to.y < y ? to.y : y) - by;
    area.right = area.left + width + w + 2 * by;
    area.bottom = area.top + height + h + 2 * by;
    const found: B[] = [];
    if (this.under) this.under.#visit(found);
    this.#visit(found);
    return inOrder(found);
  }

  #visit(found: B[]): void {
    const column = Math.floor(area.left / this.size);
    const row = Math.floor(area.top / this.size);
    const columns = Math.floor(area.right / this.size) - column + 1;
    const rows = Math.floor(area.bottom / this.size) - row + 1;
    if (!(columns * rows <= this.#cells.size + 1024)) {
      // It is quicker to look at everything than to visit that many cells.
      for (const cell of this.#cells.values()) gather(cell, found);
      return;
    }
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < columns; c++) {
        this.trace?.(column + c, row + r);
        gather(this.#cells.get(keyOf(column + c, row + r)), found);
      }
    }
    gather(this.#cells.get(LARGE), found);
  }
}

/** The bounds of the search in hand. They are kept, so that a search makes no garbage. */
const area = { left: NaN, top: NaN, right: NaN, bottom: NaN };

function gather<B extends AABB>(cell: readonly B[] | undefined, found: B[]): void {
  if (cell === undefined) return;
  for (const box of cell) {
    // An area so large that it overflowed holds NaN, and misses nothing.
    if (box.y > area.bottom || box.y + box.h < area.top) continue;
    if (!(box.x > area.right || box.x + box.w < area.left)) found.push(box);
  }
}

/** Each of `found` once, in order. */
function inOrder<B extends Filed>(found: B[]): B[] {
  // The list is nearly always a few boxes, for which `sort` costs more than the search did.
  if (found.length > 16) return [...new Set(found)].sort((a, b) => a.order - b.order);
  let repeats = false;
  for (let i = 1, j; i < found.length; i++) {
    const box = found[i]!;
    for (j = i; j > 0 && found[j - 1]!.order > box.order; j--) found[j] = found[j - 1]!;
    found[j] = box;
    if (j > 0 && found[j - 1] === box) repeats = true;
  }
  return repeats ? found.filter((box, i) => box !== found[i + 1]) : found;
}

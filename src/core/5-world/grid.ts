// The broad phase: boxes filed under the square cells that they cover.
import type { AABB, Vec2 } from '../types.js';

export interface Filed extends AABB {
  /** Its place in every list. */
  readonly order: number;
  /** Its grid keeps these: the cells that it is filed under, and whether it has moved since. */
  keys: readonly number[];
  stale: boolean;
}

/** Cells this far apart share a list. That costs only a wasted test, and lets arrays hold them. */
const SIDE = 1024;
const wrap = (index: number): number => index & (SIDE - 1);

/** A box that covers more cells than this has none, and every search tests it. */
const MOST_CELLS = 128;

/** A box that ends on a line is not in the next cell. */
function keysOf({ x, y, w, h }: AABB, size: number): number[] {
  const [left, top] = [Math.floor(x / size), Math.floor(y / size)];
  const columns = Math.max(Math.ceil((x + w) / size) - left, 1);
  const count = columns * Math.max(Math.ceil((y + h) / size) - top, 1);
  const keys = new Array<number>(count <= MOST_CELLS ? count : 0);
  for (let i = 0; i < keys.length; i++)
    keys[i] = wrap(top + Math.floor(i / columns)) * SIDE + wrap(left + (i % columns));
  return keys;
}

export class Grid<B extends Filed> {
  readonly #rows: (B[] | undefined)[][] = [];
  readonly #boxes = new Set<B>();
  readonly #large = new Set<B>();
  readonly #stale = new Set<B>();
  /** Where given, it is told of each cell that a search visits. */
  declare trace?: (column: number, row: number) => void;

  /** A search also finds what is in the grid `under` this one. */
  constructor(
    readonly size: number,
    private readonly under?: Grid<B>,
  ) {}

  /** Files a box where it is now, and takes it from where it was. */
  add(box: B): void {
    box.stale = false;
    const keys = keysOf(box, this.size);
    const same = keys.length === box.keys.length && keys.every((key, i) => key === box.keys[i]);
    if (same && this.#boxes.has(box)) return;
    this.#unfile(box);
    this.#boxes.add(box);
    if (keys.length === 0) this.#large.add(box);
    for (const key of (box.keys = keys)) {
      const row = (this.#rows[Math.floor(key / SIDE)] ??= []);
      const cell = row[wrap(key)] ?? [];
      // A fresh array is exactly as long as it needs to be, where `push` would reserve 16 more.
      if (cell.length > 16) cell.push(box);
      else row[wrap(key)] = cell.concat(box);
    }
  }

  /** Leaves it to the next search to file a box. */
  addLater(box: B): void {
    if (!box.stale) this.#stale.add(box);
    box.stale = true;
  }

  remove(box: B): void {
    this.#unfile(box);
    this.#boxes.delete(box);
    this.#stale.delete(box);
  }

  #unfile(box: B): void {
    if (box.keys.length === 0) this.#large.delete(box);
    for (const key of box.keys) {
      const row = this.#rows[Math.floor(key / SIDE)]!;
      const cell = row[wrap(key)]!;
      if (cell.length > 1) cell.splice(cell.indexOf(box), 1);
      else row[wrap(key)] = undefined;
    }
  }

  /** What `box` could come within `margin` of on its way to `to`, or `taller` more on y, in order. */
  search(box: AABB, to: Vec2, margin: number, taller = 0): B[] {
    if (this.#stale.size > 0) {
      for (const moved of this.#stale) this.add(moved);
      this.#stale.clear();
    }
    const { size } = this;
    const { x, y, w, h } = box;
    const width = Math.abs(to.x - x);
    const height = Math.abs(to.y - y);
    // The sums below round, so the search is widened by more than that can lose.
    const by = margin + (Math.abs(x) + Math.abs(y) + width + height + w + h + size) * 1e-14;
    // A long diagonal is taken in halves, so that it visits its path and not its whole bounds.
    const long = size + w + h + by;
    if (width > long && height > long && width + height < 4 * SIDE * size) {
      const half = { x: x + (to.x - x) / 2, y: y + (to.y - y) / 2, w, h };
      const first = this.search(box, half, margin, taller);
      return inOrder(first.concat(this.search(half, to, margin, taller)));
    }
    area.left = (to.x < x ? to.x : x) - by;
    area.top = (to.y < y ? to.y : y) - by - taller;
    area.right = area.left + width + w + 2 * by;
    area.bottom = area.top + height + h + 2 * (by + taller);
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
    // It may be quicker to look at everything than to visit that many cells.
    if (!(columns * rows <= this.#boxes.size + SIDE)) return gather([...this.#boxes], found);
    for (let r = 0; r < rows; r++) {
      const cells = this.#rows[wrap(row + r)];
      for (let c = 0; c < columns; c++) {
        this.trace?.(column + c, row + r);
        const cell = cells?.[wrap(column + c)];
        if (cell) gather(cell, found);
      }
    }
    if (this.#large.size > 0) gather([...this.#large], found);
  }
}

/** The bounds of the search in hand. They are kept, so that a search makes no garbage. */
const area = { left: NaN, top: NaN, right: NaN, bottom: NaN };

function gather<B extends AABB>(boxes: readonly B[], found: B[]): void {
  for (let i = 0; i < boxes.length; i++) {
    const box = boxes[i]!;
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

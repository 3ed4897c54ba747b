// Work and memory are counted, never timed, so that a busy machine cannot fail these.
import { heapStats } from 'bun:jsc';
import { expect, test } from 'bun:test';
import { box, vec } from '../../../tests/support/shapes.js';
import { explainGrid } from '../explain/grid.js';
import { World } from '../index.js';

/** 50 by 50 posts, 32 apart. */
const posts = Array.from({ length: 2500 }, (_, i) =>
  box((i % 50) * 32, Math.floor(i / 50) * 32, 4, 4),
);

/** The live objects on the heap, and the bytes that they hold. */
function heap() {
  Bun.gc(true);
  return heapStats();
}

test('a long diagonal visits the cells along its path, not its bounding box', () => {
  const { cells, candidates } = explainGrid(box(0, 0, 8, 8), vec(1568, 1568), posts, 32);
  expect(cells.length).toBeGreaterThanOrEqual(50);
  expect(cells.length).toBeLessThan(50 * 8);
  expect(candidates.length).toBeLessThan(50 * 8);
  expect(candidates).toEqual(expect.arrayContaining(posts.filter(({ x, y }) => x === y)));
});

test.each([1e4, 1e9, 1e300])(
  'a move or a box of %d visits no more cells than a pass would',
  (n) => {
    for (const [mover, v] of [
      [box(0, 0, 8, 8), vec(n, 0)],
      [box(0, 0, 8, 8), vec(n, n)],
      [box(0, 0, n, n), vec(0, 0)],
    ] as const) {
      const { cells, candidates } = explainGrid(mover, v, posts, 32);
      expect(cells.length).toBeLessThan(2 * posts.length);
      expect(candidates).toContain(posts[0]!);
    }
  },
);

test.each([1e9, 1e300])('calls that span %d ask about each body once or twice at most', (n) => {
  const world = new World();
  for (const post of posts) world.addSolid(post);
  const floor = world.addSolid(box(-n, 2000, 2 * n, n));
  const actor = world.addActor(box(-20, -20, 8, 8));
  let asked = 0;
  const accept = () => ++asked > 0;

  expect(world.query(box(-n, -n, 2 * n, 2 * n), { accept })).toHaveLength(2502);
  expect(asked).toBe(2502);
  asked = 0;
  expect(world.raycast(vec(-9, 10), vec(0, n), { accept })?.other).toBe(floor);
  expect(asked).toBeLessThanOrEqual(2502);
  asked = 0;
  const react = (other: unknown) => (asked++, other === floor ? 'slide' : 'ignore');
  expect(world.move(actor, vec(n / 2, n / 2), react).position).toEqual(vec(n / 2 - 20, 1992));
  expect(asked).toBeLessThanOrEqual(2 * 2502);
});

test('a search ends where cell numbers are too large to count up by one', () => {
  const world = new World({ cellSize: 1 });
  for (let i = 0; i < 400; i++) world.addSolid(box(11 * i, 0, 10, 10));
  const far = world.addSolid(box(2 ** 53, 0, 8, 8));
  expect(world.query(box(2 ** 53, 0, 4, 4))).toEqual([far]);
});

test('a huge body takes no more room than a few tiles', () => {
  const world = new World({ cellSize: 1 });
  const before = heap().objectCount;
  const bodies = [1e3, 1e9, 1e300].map((n) => world.addSolid(box(0, 0, n, n)));
  expect(heap().objectCount - before).toBeLessThan(2000);
  expect(world.query(box(5, 5, 1, 1))).toEqual(bodies);
});

test('bodies that leave, and cells that are left, are given back', () => {
  const world = new World();
  const keeper = world.addActor(box(0, -99, 1, 1));
  const before = heap().objectCount;
  for (let i = 0; i < 10_000; i++) {
    const area = box(i * 99, i, i % 3 ? 40 : 1e9, 40);
    const bodies = [world.addSolid(area), world.addSensor(area), world.addActor(area)];
    world.place(keeper, box(i * 99, -99, 1, 1));
    // Actors are filed only when something asks, so some leave filed and some not.
    if (i % 2) world.query(area);
    for (const body of bodies) world.remove(body);
  }
  // A leak of any one kind would leave 3,000 objects or more.
  expect(heap().objectCount - before).toBeLessThan(2000);
  expect(world.query(box(-1e9, -1e9, 2e9, 2e9))).toEqual([keeper]);
});

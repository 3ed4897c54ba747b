import { expect, test } from 'bun:test';
import fc from 'fast-check';
import { exactOverlaps, exactSweep } from '../../../tests/support/oracle.js';
import { box, multiples, SEEDED, sweeps, vec } from '../../../tests/support/shapes.js';
import { sweepInterval } from '../index.js';
import { explainRay, explainSwept, timing } from './sweep.js';

test.each([
  [0, 10, 'hit'],
  [0, 2, 'hit'],
  [2, 1, 'hit'],
  [0, 1, 'late'],
  [8, 2, 'past'],
  [6, 2, 'past'],
  [3, 1, 'inside'],
  [3, 0, 'inside'],
  [7, 0, 'beside'],
])('from %d at speed %d, the interval [2, 6] is "%s"', (p, v, reason) => {
  const span = sweepInterval(p, v, 2, 6);
  expect(span ? timing(span) : 'beside').toBe(reason);
});

// From 2 to 6 on x, and from 4 to 8 on y.
const solid = box(2, 4, 4, 4);

test.each([
  ['comes down on the top', vec(0, 0), vec(8, 8), 'hit', 'y'],
  ['meets the left side', vec(0, 5), vec(8, 1), 'hit', 'x'],
  ['meets a corner head on', vec(0, 2), vec(4, 4), 'hit', 'y'],
  ['falls short', vec(0, 5), vec(1, 0), 'late', 'x'],
  ['crawls too slowly for a float to time', vec(0, 5), vec(Number.MIN_VALUE, 0), 'late', 'x'],
  ['heads away', vec(8, 5), vec(2, 0), 'past', 'x'],
  ['starts within', vec(3, 5), vec(8, 0), 'inside', 'x'],
  ['passes above', vec(0, 0), vec(8, 0), 'beside', 'y'],
  ['falls to the left', vec(0, 0), vec(0, 8), 'beside', 'x'],
  ['runs along the top', vec(0, 4), vec(8, 0), 'edge', 'y'],
  ['runs down the right side', vec(6, 0), vec(0, 8), 'edge', 'x'],
  ['leaves one slab before it enters the other', vec(0, 0), vec(10, 5), 'apart', 'y'],
  ['clips a corner', vec(0, 0), vec(12, 8), 'graze', 'y'],
])('a path that %s is explained, for a ray and for a box', (_, p, v, reason, axis) => {
  expect(explainRay(p, v, solid)).toMatchObject({ reason, axis });
  // This solid, inflated by this mover, is the one above.
  expect(explainSwept(box(p.x, p.y, 1, 2), v, box(3, 6, 3, 2))).toMatchObject({ reason, axis });
});

test('spans that do not meet are reported as they are', () => {
  expect(explainRay(vec(0, 0), vec(10, 5), solid)).toMatchObject({
    x: { entry: 0.2, exit: 0.6 },
    y: { entry: 0.8, exit: 1.6 },
    both: { entry: 0.8, exit: 0.6 },
    hit: null,
  });
});

test('the reason is "hit" or "inside" just when the oracle says so', () => {
  const property = fc.property(sweeps(multiples(1, 4)), ({ a, v, b }) => {
    for (const [mover, { reason, hit }] of [
      [a, explainSwept(a, v, b)],
      [box(a.x, a.y, 0, 0), explainRay(a, v, b)],
    ] as const) {
      expect(reason === 'hit').toBe(exactSweep(mover, v, b) !== null);
      expect(reason === 'hit').toBe(hit !== null);
      expect(reason === 'inside').toBe(exactOverlaps(mover, b));
    }
  });
  fc.assert(property, SEEDED);
});

import { expect, test } from 'bun:test';
import { dice, heap, OFFSETS, overlapping } from '../../../tests/support/move-scenes.js';
import { box, vec } from '../../../tests/support/shapes.js';
import { pushOut } from '../index.js';

test.each(OFFSETS)('%d from the origin, a push clears the solid by the least depth', (offset) => {
  const d = dice(4);
  let pushes = 0;
  for (let i = 0; i < 2000; i++) {
    const { box: a, solids } = heap(d, 10, offset);
    for (const b of solids) {
      const push = pushOut(a, b);
      expect(push !== null).toBe(overlapping(a, b));
      if (!push) continue;
      pushes++;
      const depth = Math.min(a.x + a.w - b.x, b.x + b.w - a.x, a.y + a.h - b.y, b.y + b.h - a.y);
      const rounding = (Math.abs(offset) + 8) * 2 ** -51;
      expect(overlapping({ ...a, x: a.x + push.x, y: a.y + push.y }, b)).toBe(false);
      expect(Math.abs(Math.hypot(push.x, push.y) - depth)).toBeLessThan(rounding);
      expect([push.x, push.y].filter((n) => Object.is(n, 0))).toHaveLength(1);
    }
  }
  expect(pushes).toBeGreaterThan(300);
});

test('ties go up, then left', () => {
  expect(pushOut(box(0, 0, 2, 2), box(0, 0, 2, 2))).toEqual(vec(0, -2));
  expect(pushOut(box(0, 1, 2, 2), box(1, 0, 2, 2))).toEqual(vec(-1, 0));
});

test('a bad box is refused by name', () => {
  expect(() => pushOut(box(0, 0, 1, 1), box(0, NaN, 1, 1))).toThrow('b.y must be a finite number');
});

// Scenes that are easy to get wrong, with results worked out from their geometry. Each is played in
// every view: in other units, mirrored, with y up, and with its bodies added in reverse.
import { describe, expect, test } from 'bun:test';
import { expectAlike, expectInEveryView } from '../../tests/support/alike.js';
import { Level, onPlan, solidIn, vectorIn } from '../../tests/support/level.js';
import { dice } from '../../tests/support/move-scenes.js';
import { box, vec } from '../../tests/support/shapes.js';
import { move, overlaps, sweptAABB, World } from './index.js';

/** Where body 0 is after some frames, and what it stands on. */
function after(plan, ...frames) {
  return (view) => {
    const { position, floor } = new Level(plan, view).frames(...frames).at(-1);
    return { position, floor };
  };
}

describe('edges that differ only by rounding', () => {
  const turned = ([x, y, w, h, ...tags]) => [y, x, h, w, ...tags];

  test.each([
    [
      'make one wall to slide along',
      [
        [1, 0, 0.5, 1, 'actor'],
        [0.1, 0, 0.7, 2],
        [0.3, 2, 0.5, 4],
      ],
      [-1, 3],
      [0.8, 3],
    ],
    [
      'leave a gap that a box of its size fits',
      [
        [0, 0.3, 0.1, 0.1, 'actor'],
        [0.5, 0.2, 0.1, 0.1],
        [0.5, 0.4, 0.1, 0.1],
      ],
      [1, 0],
      [1, 0.3],
    ],
  ])('%s', (_, plan, v, end) => {
    expectInEveryView((view) => new Level(plan, view).move(0, v).position, end);
    expectInEveryView(
      (view) => new Level(plan.map(turned), view).move(0, v.toReversed()).position,
      end.toReversed(),
    );
    expectInEveryView((view) => {
      const [mover, ...solids] = plan.map((shape) => solidIn(view, shape));
      return onPlan(view, move(mover, vectorIn(view, v), solids).position, plan[0]);
    }, end);
  });

  test('join a ramp to the tile at its peak', () => {
    const plan = [
      [0.5, 0.18, 0.1, 0.14, 'actor'],
      [0, 0.32, 3.2, 0.16],
      [0.8, 0.16, 0.16, 0.16, 'top-left'],
      [0.96, 0.16, 1, 0.16],
    ];
    expectInEveryView(after(plan, 40, 0.02, 0.01), { position: [1.3, 0.02], floor: 3 });
  });

  test('join a floor to the foot of a one-way ramp', () => {
    const plan = [
      [0.1, 0.98, 0.1, 0.14, 'actor'],
      [0, 1.12, 3.2, 0.16],
      [0.32, 0.96, 0.16, 0.16, 'top-left', 'top'],
    ];
    expectInEveryView(after(plan, 12, 0.02, 0.01), { position: [0.34, 0.86], floor: 2 });
  });

  test('a step that is more than rounding still stops a box', () => {
    const plan = [
      [0, 0, 16, 16, 'actor'],
      [0, 16, 32, 16],
      [32, 15.99, 32, 16],
    ];
    expectInEveryView((view) => new Level(plan, view).move(0, [30, 1]).position, [16, 0]);
  });
});

describe('a walker', () => {
  test('that jumps in a wedge meets its two sides, and not over and over', () => {
    const plan = [
      [12, 15.5, 1, 1, 'actor'],
      [13, 12, 4, 4, 'top-left'],
      [12, 13, 3, 2, 'bottom-right'],
    ];
    expectInEveryView(
      (view) => {
        const { position, contacts } = new Level(plan, view).walk(0, [0, -4], { steepest: 0.5 });
        return { position, few: contacts.length <= 4 };
      },
      { position: [12, 15], few: true },
    );
  });

  test('that steps up to a ramp with no room over it comes back to its floor', () => {
    const plan = [
      [6, -7, 1, 3, 'actor'],
      [4, -5, 4, 4, 'top-left'],
      [8, -8, 4, 2, 'top-left'],
      [8, -6, 4, 4],
      [7, -11, 2, 2],
    ];
    expectInEveryView(
      (view) => {
        const { position, floor } = new Level(plan, view).walk(0, [2, 1], { step: 1, snap: 1 });
        return { position, floor };
      },
      { position: [7, -8], floor: 1 },
    );
  });

  test.each([1, 2, 4])('steps onto a one-way ledge that is %d above its floor', (rise) => {
    const plan = [
      [-12, 14, 10, 10, 'actor'],
      [-24, 24, 24, 24],
      [0, 24 - rise, 48, 8, 'top'],
    ];
    const right = { position: [28, 14 - rise], floor: 2 };
    expectInEveryView(after(plan, 20, 2, 0.25, { step: 4, snap: 4 }), right);
    expectInEveryView(after(plan, 1, 40, 0.25, { step: 4, snap: 4 }), right);
  });

  test.each([1, 2, 7])(
    'has a floor in each frame of %d that it pushes at a steep ramp',
    (speed) => {
      const plan = [
        [32, -14, 12, 14, 'actor'],
        [32, 0, 32, 16, 'top-right'],
        [64, -16, 16, 32, 'top-left'],
      ];
      const floors = (view) =>
        new Level(plan, view).frames(40, speed, 0.25).map(({ floor }) => floor);
      expectInEveryView(floors, Array(40).fill(1));
      // Its left foot is on y = (x - 32) / 2, and its right foot on y = 120 - 2x.
      expectInEveryView(after(plan, 40, speed, 0.25), { position: [54.4, -2.8], floor: 1 });
    },
  );

  describe.each([
    ['a steep ramp and a wall', [32, 16, 16, 48], [22, 30]],
    ['two steep ramps', [32, 32, 16, 32, 'top-left'], [27, 40]],
  ])('wedged between %s', (_, other, position) => {
    const plan = [[22, 16, 10, 14, 'actor'], [16, 32, 16, 32, 'top-right'], other];

    test('has a floor, since it can fall no further', () => {
      expectInEveryView(
        (view) =>
          new Level(plan, view)
            .frames(60, 0, 0.25)
            .slice(-3)
            .map(({ position, floor }) => ({ position, stands: floor !== null })),
        Array(3).fill({ position, stands: true }),
      );
    });

    test('can jump out', () => {
      expectInEveryView(
        (view) => {
          const level = new Level(plan, view);
          level.frames(60, 0, 0.25);
          const { position, floor } = level.walk(0, [0, -5]);
          return { position, floor };
        },
        { position: [position[0], position[1] - 5], floor: null },
      );
    });
  });

  test('has no floor on a steep ramp that it can still slide down', () => {
    const plan = [
      [18, 22, 10, 14, 'actor'],
      [16, 32, 16, 32, 'top-right'],
    ];
    expectInEveryView((view) => new Level(plan, view).walk(0, [0, 1]).floor, null);
  });

  test('falls when it pushes at the foot of a ramp that a ceiling keeps it off', () => {
    const plan = [
      [16, 16, 16, 16, 'actor'],
      [16, 0, 16, 16],
      [0, 16, 16, 16, 'top-right'],
    ];
    // Ten frames of free fall are 0.25 * (1 + 2 + ... + 10).
    expectInEveryView(after(plan, 10, -2, 0.25), { position: [16, 29.75], floor: null });
  });

  test.each([15, 20, 23])('drops clear of a slope of one-way ramps from x = %d', (x) => {
    const plan = [
      [x, 28 - x, 10, 10, 'actor'],
      [0, 24, 24, 24, 'top-left', 'top'],
      [24, 0, 24, 24, 'top-left', 'top'],
    ];
    expectInEveryView(
      (view) => {
        const level = new Level(plan, view);
        level.frames(1, 0, 0.25, { react: () => 'ignore' });
        return level.frames(19, 0, 0.25).at(-1).position;
      },
      [x, 28 - x + 52.5],
    );
  });

  test('is refused by name when the actor holds a NaN', () => {
    for (const field of ['x', 'y', 'w', 'h']) {
      const world = new World();
      world.addSolid(box(0, 10, 50, 10));
      const actor = world.addActor(box(0, 0, 10, 10));
      const spoilt = () => world.walk(Object.assign(actor, { [field]: NaN }), vec(1, 1));
      expect(spoilt).toThrow(RangeError);
      expect(spoilt).toThrow(new RegExp(`\\b${field} must be .*; got NaN`));
    }
  });

  test('is refused by name when an option is unknown, and stays where it is', () => {
    const world = new World();
    const actor = world.addActor(box(0, 0, 10, 10));
    const misspelt = () => world.walk(actor, vec(1, 1), { stepHeight: 4 });
    expect(misspelt).toThrow(RangeError);
    expect(misspelt).toThrow('stepHeight');
    expect(actor).toMatchObject({ x: 0, y: 0 });
  });
});

describe('sweptAABB', () => {
  test('hits at time 1 when only the sum takes the box inside', () => {
    const hit = sweptAABB(box(1, 1, 0.3, 0.4), vec(0, 0.3), box(0, 1.7, 10, 0.1));
    expectAlike(hit, { time: 1, normal: { x: 0, y: -1 }, position: { x: 1, y: 1.3 } });
    expect(hit.time).toBe(1);
  });

  test('never leaves a box inside, from any side, on a move in tenths that ends at a face', () => {
    const d = dice(16);
    for (let i = 0; i < 5000; i++) {
      const [axis, size] = d.pick([
        ['x', 'w'],
        ['y', 'h'],
      ]);
      const a = box(d.number(-5, 5), d.number(-5, 5), d.number(0.1, 3), d.number(0.1, 3));
      const [gap, thick] = [d.number(0.1, 3), d.number(0.1, 3)];
      const [by, near] = d.pick([
        [gap, a[axis] + a[size] + gap],
        [-gap, a[axis] - gap - thick],
      ]);
      const b = { ...box(-20, -20, 40, 40), [axis]: Math.round(near * 10) / 10, [size]: thick };
      const v = { x: 0, y: 0, [axis]: by };
      const end = sweptAABB(a, v, b)?.position ?? vec(a.x + v.x, a.y + v.y);
      expect(overlaps({ ...a, ...end }, b), JSON.stringify({ a, v, b })).toBe(false);
    }
  });
});

test('ten times the solids around a buried box take about ten times the work', () => {
  /** How often a move looks at a solid, in a heap that leaves no way out. */
  function looksAmong(count) {
    const d = dice(3);
    let looks = 0;
    const counting = { get: (solid, field) => (looks++, solid[field]) };
    const pebble = () => box(d.number(-30, 40, 997), d.number(-30, 40, 997), 3, 3);
    const solids = [box(-99, -99, 200, 200), ...Array.from({ length: count }, pebble)];
    const watched = solids.map((solid) => new Proxy(solid, counting));
    const { stuck } = move(box(0, 0, 16, 16), vec(1, 0), watched, () => void looks++);
    expect(stuck).toBe(true);
    return looks;
  }
  expect(looksAmong(300) / looksAmong(30)).toBeLessThan(20);
}, 60_000);
